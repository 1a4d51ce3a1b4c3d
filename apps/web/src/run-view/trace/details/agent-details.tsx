import { type AgentSpan, plainMessage } from '@baton/spec'
import { countOf } from '../../../base/format/count-of.ts'
import { PlainText } from '../../../base/text/plain-text.tsx'
import type { DetailProps } from '../../spans/detail-props.ts'
import { DetailSection } from './detail-section.tsx'
import { FilesSection } from './files-section.tsx'
import { Block, MessageView } from './message-view.tsx'
import { RecalledTurns } from './recalled-turns.tsx'

function handoffNote({ name, handedBy, sendsTo }: AgentSpan): string | undefined {
  if (sendsTo) return `A sticky hand-off sent this message straight on to ${sendsTo}.`
  if (!handedBy) return undefined
  const how = handedBy.tool ? `through ${handedBy.tool}` : 'in an earlier message, by a sticky hand-off'
  return `${name} took over from ${handedBy.agent} ${how}. It goes on with the same conversation.`
}

function Instructions({ blocks }: { blocks: AgentSpan['instructions'] }) {
  if (!blocks.some(({ when }) => when)) {
    return <DetailSection title="Instructions" value={blocks.map(({ text }) => text).join('\n\n')} />
  }
  return (
    <DetailSection title="Instructions" value={blocks}>
      {blocks.map(({ when, text }, index) => (
        <Block key={index} heading={when ? `Only when ${when}` : 'Always'}>
          <PlainText text={text} />
        </Block>
      ))}
    </DetailSection>
  )
}

/** The summary and the turns that an agent started from. */
function AgentMemory({ runId, agent }: { runId: string; agent: AgentSpan }) {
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
            <MessageView runId={runId} messages={turns.flat().map(plainMessage)} />
          </DetailSection>
        )}
      </RecalledTurns>
    </>
  )
}

export function AgentDetails({ runId, span }: DetailProps<AgentSpan>) {
  return (
    <>
      <p className="wrap-anywhere text-muted text-sm empty:hidden">{handoffNote(span)}</p>
      <DetailSection title="Task it was given" value={span.task} />
      <FilesSection title="Files it was given" runId={runId} files={span.files} />
      {span.output !== undefined && <DetailSection title="Answer" value={span.output} />}
      <FilesSection title="Files it made" runId={runId} files={span.made} />
      {span.skipped.length > 0 && (
        <DetailSection title="Skipped steps" value={span.skipped}>
          {span.skipped.map(({ index, tool, when }) => (
            <Block key={index} heading={tool}>
              <PlainText text={`It runs only when ${when}`} />
            </Block>
          ))}
        </DetailSection>
      )}
      {span.stages ? (
        <DetailSection title="Stages" value={span.stages} />
      ) : (
        <>
          <DetailSection title="Role" value={span.role} />
          <Instructions blocks={span.instructions} />
        </>
      )}
      {span.answerType && <DetailSection title="Response type" value={span.answerType} />}
      {(span.hasContext || Object.keys(span.context).length > 0) && (
        <DetailSection title={span.hasContext ? 'Context' : 'Context of its own'} value={{ ...span.context }} />
      )}
      {span.memory && <AgentMemory runId={runId} agent={span} />}
    </>
  )
}
