import { cycleIfAttached, describeCycle, type Owner, type Project } from '@baton/spec'
import { Blocks } from 'lucide-react'
import { useDocument } from '../../document/document-store.ts'
import { Button } from '../../ui/button.tsx'
import { DialogBody } from '../../ui/dialog.tsx'
import { EmptyState } from '../../ui/empty-state.tsx'
import { Choice, ChoiceList } from '../forms/choice-list.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import { createDefinitionStep } from './create-definition-step.tsx'
import { type Step, useFlow } from './flow.ts'
import { StepFooter } from './step-footer.tsx'
import { ADD_AGENT, type AgentPlan } from './use-add-agent.tsx'

export const prebuiltAgentsStep = (plan: AgentPlan): Step => ({
  id: `${ADD_AGENT}/prebuilt`,
  title: 'Pre-built Agents',
  description: "Make an agent from one of this project's definitions.",
  content: <PrebuiltAgents plan={plan} />,
})

/** Why `caller` could not call a new instance of the definition, if it could not. */
function refusalOf(project: Project, caller: Owner, definition: string): string | undefined {
  const name = `a new ${definition}`
  const agents: Project['agents'] = { ...project.agents, [name]: { kind: 'instance', definition } }
  const cycle = cycleIfAttached({ ...project, agents }, caller, name)
  return cycle && describeCycle(cycle)
}

function PrebuiltAgents({ plan }: { plan: AgentPlan }) {
  const flow = useFlow()
  const project = useDocument((document) => document)
  const definitions = Object.entries(project.definitions ?? {})

  return (
    <>
      <DialogBody>
        {definitions.length === 0 ? (
          <EmptyState
            icon={<Blocks />}
            title="No definitions yet"
            description="Write one, and it is listed here to make agents from."
            action={<Button onClick={() => flow.go(createDefinitionStep(plan))}>Create Agent Definition</Button>}
          />
        ) : (
          <ChoiceList>
            {definitions.map(([name, { description, role }]) => (
              <Choice
                key={name}
                icon={Blocks}
                tone="agent"
                label={name}
                description={description || role}
                refusal={plan.caller && refusalOf(project, plan.caller, name)}
                onChoose={() => flow.go(configureAgentStep(plan, name))}
              />
            ))}
          </ChoiceList>
        )}
      </DialogBody>
      <StepFooter />
    </>
  )
}
