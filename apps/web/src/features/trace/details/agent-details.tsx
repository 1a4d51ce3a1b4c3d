import type { AgentSpan } from '@baton/spec'
import { AgentMemory } from './agent-memory.tsx'
import type { DetailProps } from './detail-props.ts'
import { DetailSection } from './detail-section.tsx'

export function AgentDetails({ runId, span }: DetailProps<AgentSpan>) {
  return (
    <>
      <DetailSection title="Task it was given" value={span.task} />
      {span.output !== undefined && <DetailSection title="Answer" value={span.output} />}
      <DetailSection title="Role" value={span.role} />
      <DetailSection title="Instructions" value={span.instructions} />
      {span.answerType && <DetailSection title="Answer type" value={span.answerType} />}
      {(span.hasContext || Object.keys(span.context).length > 0) && (
        <DetailSection title={span.hasContext ? 'Context' : 'Context of its own'} value={{ ...span.context }} />
      )}
      {span.memory && <AgentMemory runId={runId} agent={span} />}
    </>
  )
}
