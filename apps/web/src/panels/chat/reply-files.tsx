import { answerFiles, type RunState } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { RunFiles } from '../../run-view/spans/run-files.tsx'

/** The files that a published chat would offer with the reply, and the others that tools returned, folded. */
export function ReplyFiles({ runId, state }: { runId: string; state: RunState }) {
  const offered = answerFiles(state)
  const others = state.made.filter((file) => !offered.some(({ name }) => name === file.name))
  return (
    <>
      <RunFiles hasPreviews label="Files of the reply" runId={runId} files={offered} />
      {others.length > 0 && (
        <details className="text-muted text-sm">
          <summary className="w-fit rounded-sm hover:text-fg">
            {countOf(others.length, offered.length > 0 ? 'other file' : 'file')} from tools
          </summary>
          <RunFiles label="Files from tools" runId={runId} files={others} className="mt-1.5" />
        </details>
      )}
    </>
  )
}
