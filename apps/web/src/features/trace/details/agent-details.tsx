import type { AgentSpan } from '@baton/spec'
import { countOf } from '../../builder/count-of.ts'
import type { DetailProps } from './detail-props.ts'
import { DetailSection } from './detail-section.tsx'
import { MessageView } from './message-view.tsx'
import { RecalledTurns } from './recalled-turns.tsx'

export function AgentDetails({ runId, log, span }: DetailProps<AgentSpan>) {
  return (
    <>
      <DetailSection title="Task it was given" value={span.task} />
      {span.output !== undefined && <DetailSection title="Answer" value={span.output} />}
      <DetailSection title="Role" value={span.role} />
      <DetailSection title="Instructions" value={span.instructions} />
      {span.answerType && <DetailSection title="Answer type" value={span.answerType} />}
      {span.hasContext && <DetailSection title="Context" value={log.state.context} />}
      {span.memory && (
        <RecalledTurns runId={runId} agent={span}>
          {(turns) => (
            <DetailSection title="Memory" value={turns}>
              <p className="text-muted text-sm">
                {turns.length === 0
                  ? 'It had nothing to remember yet.'
                  : `It recalled ${countOf(turns.length, 'turn')}.`}
              </p>
              <MessageView messages={turns.flat()} />
            </DetailSection>
          )}
        </RecalledTurns>
      )}
    </>
  )
}
