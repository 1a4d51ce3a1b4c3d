import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Section } from '../../base/ui/section.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { useRun } from '../../run-view/feed/use-run.ts'
import { Answer } from './answer.tsx'
import { ReplyFiles } from './reply-files.tsx'
import { replyOf } from './reply-of.ts'

/** What came of a question the last time that it was asked. */
export function EarlierAnswer({ runId, defaultOpen }: { runId: string; defaultOpen: boolean }) {
  const { log, error } = useRun(runId)
  const mergeSearch = useMergeSearch()
  const reply = log && replyOf(log)
  return (
    <fieldset aria-label="Earlier answer" className="min-w-0 rounded-lg bg-sunken px-3 text-muted">
      <Section title="Earlier answer" defaultOpen={defaultOpen} className="border-t-0 pt-0">
        <div className="-mt-1 flex flex-col gap-1.5 pb-2">
          {!log && (error ? errorMessage(error) : <Spinner label="Loading the earlier answer" />)}
          {log && reply === undefined && <p>{log.state.error?.message ?? 'There was no answer.'}</p>}
          {reply !== undefined && <Answer value={reply} />}
          {log && <ReplyFiles runId={runId} state={log.state} />}
          <Button
            variant="link"
            size="sm"
            className="self-start"
            onClick={() => mergeSearch({ run: runId, span: undefined })}
          >
            View its trace
          </Button>
        </div>
      </Section>
    </fieldset>
  )
}
