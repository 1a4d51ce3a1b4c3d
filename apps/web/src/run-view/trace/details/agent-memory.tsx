import { type AgentSpan, plainMessage } from '@baton/spec'
import { countOf } from '../../../base/format/count-of.ts'
import { DetailSection } from './detail-section.tsx'
import { MessageView } from './message-view.tsx'
import { RecalledTurns } from './recalled-turns.tsx'

/** The summary and the turns that an agent started from. */
export function AgentMemory({ runId, agent }: { runId: string; agent: AgentSpan }) {
  const { summary, overflowTurns } = agent
  return (
    <>
      {summary && <DetailSection title="Summary of earlier turns" value={summary} />}
      <RecalledTurns runId={runId} agent={agent}>
        {(turns) => (
          <DetailSection title="Memory" value={turns}>
            <p className="text-muted text-sm">
              {turns.length === 0 ? 'It had nothing to remember yet.' : `It recalled ${countOf(turns.length, 'turn')}.`}
              {overflowTurns && ` Of these, ${overflowTurns} no longer fitted, and went to Summarize Memory.`}
            </p>
            <MessageView messages={turns.flat().map(plainMessage)} />
          </DetailSection>
        )}
      </RecalledTurns>
    </>
  )
}
