import { agentTitle } from '@baton/spec'
import { Trash2 } from 'lucide-react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { PlainText } from '../../base/text/plain-text.tsx'
import { Badge } from '../../base/ui/badge.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Section } from '../../base/ui/section.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { EffectList } from '../../run-view/spans/effect-list.tsx'
import { Block, MessageView } from '../../run-view/trace/details/message-view.tsx'

export type AgentMemory = RouterOutputs['conversations']['memory'][number]

/** What one agent remembers: its summary, then its turns, oldest first. */
export function Remembered({ runId, memory, onDelete }: { runId: string; memory: AgentMemory; onDelete: () => void }) {
  const { agent, summary, turns, olderTurns, unanswered } = memory
  const title = useDocument((project) => agentTitle(project, agent))
  return (
    <section aria-label={`Memory of ${agent}`} className="flex flex-col gap-2 rounded-lg border px-3 py-2">
      <div className="flex items-center gap-2">
        <h3 className="truncate font-semibold">{title}</h3>
        <span className="truncate text-muted text-sm">{agent}</span>
        <Badge>{countOf(turns.length, 'turn')}</Badge>
        <ForBuilders>
          <IconButton className="ms-auto" label={`Delete the memory of ${agent}`} onClick={onDelete}>
            <Trash2 />
          </IconButton>
        </ForBuilders>
      </div>
      {summary && (
        <div>
          <Block heading="Summary of earlier turns">
            <PlainText text={summary} />
          </Block>
        </div>
      )}
      {olderTurns > 0 && (
        <p className="text-muted text-sm">
          Stored, but no longer given to the agent word for word: {countOf(olderTurns, 'older turn')}.
        </p>
      )}
      {turns.map((turn, index) => {
        const heading = `Turn ${olderTurns + index + 1}`
        return (
          <Section
            key={heading}
            title={heading}
            summary={turn[0]?.text.slice(0, 200) || turn[0]?.files?.map(({ name }) => name).join(', ')}
            defaultOpen={index === turns.length - 1}
          >
            <div className="pb-1">
              <MessageView runId={runId} messages={turn} />
            </div>
          </Section>
        )
      })}
      <EffectList title="It will be told of these calls, made by work that ended early" effects={unanswered} />
    </section>
  )
}
