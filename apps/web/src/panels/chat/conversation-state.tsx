import { agentIdOf, agentTitle, own } from '@baton/spec'
import { onDemand } from '../../base/browser/on-demand.ts'
import { countOf } from '../../base/format/count-of.ts'
import { Section } from '../../base/ui/section.tsx'
import { useDocument, useProjectId } from '../../editor/document/document-store.ts'
import type { RunSnapshot } from '../../run-view/feed/run-feed.ts'
import { useRunValue } from '../../run-view/feed/use-run.ts'
import { changeChatSetup, useChatSetup } from '../../run-view/setup/chat-setup-store.ts'
import { givenValues } from '../../run-view/setup/given-values.ts'
import { findAgent } from './chat-agent.ts'
import type { ConversationRun } from './use-conversation.ts'

const VariableTable = onDemand(() => import('../../run-view/setup/variable-table.tsx'), 'VariableTable')

/** A run knows what its conversation holds only once it has begun. */
const carriedBy = ({ log }: RunSnapshot) => (log?.state.spans.size ? log.state.conversation : undefined)

/** What the conversation carries to its next message: the agent in charge, and the variables, which can be set. */
export function ConversationState({ agent, runs }: { agent: string; runs: ConversationRun[] }) {
  const projectId = useProjectId()
  const project = useDocument((document) => document)
  const given = useChatSetup('variables') ?? {}
  const latest = useRunValue(runs.at(-1)?.id, carriedBy)
  const earlier = useRunValue(runs.at(-2)?.id, carriedBy)
  const { variables, sticky } = latest ?? earlier ?? {}
  const inCharge = findAgent(project, own(sticky, agentIdOf(project, agent)))
  const count = Object.keys(givenValues(project, given)).length

  return (
    <>
      {Object.keys(project.variables ?? {}).length > 0 && (
        <Section
          defaultOpen
          title="Variables"
          summary={count > 0 && `${countOf(count, 'value')} to go with the next message`}
          className="-mx-3 px-3 pt-0.5"
        >
          <div className="-mt-2 max-h-[22vh] overflow-y-auto">
            <VariableTable
              project={project}
              stored={variables}
              given={given}
              onChange={(changed) => changeChatSetup(projectId, { variables: changed })}
            />
          </div>
        </Section>
      )}
      {inCharge && (
        <p className="wrap-anywhere rounded-md bg-handoff-soft px-2 py-1 text-handoff text-sm">
          After a sticky hand-off, the next message goes to {agentTitle(project, inCharge)}.
        </p>
      )}
    </>
  )
}
