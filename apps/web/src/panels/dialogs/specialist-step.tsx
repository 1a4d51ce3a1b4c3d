import { addAgent, addTool, type Owner, ownerTitle, type PlainAgent, uniqueName } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Field } from '../../base/ui/field.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { Textarea } from '../../base/ui/textarea.tsx'
import { addAgentStep } from '../../fields/add-agent/add-agent-step.ts'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import { prebuiltAgentsStep } from '../../fields/add-agent/prebuilt-agents-step.tsx'
import { type AgentPlan, useAddAgent } from '../../fields/add-agent/use-add-agent.tsx'
import { AgentSettings, RoleField } from '../../fields/agent/agent-fields.tsx'
import { Fold } from '../../fields/form/fold.tsx'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { InstructionsField } from '../../fields/instructions/instructions-field.tsx'
import { type Step, useFlow, useKept } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../fields/steps/use-new-entry.ts'
import { agentToolName } from '../../kinds/agent/agent-tool-step.tsx'
import { handoffToolName } from '../../kinds/handoff/handoff-tool-step.tsx'
import { linkStep } from './link-step.ts'

const LINKS = {
  agent: { label: 'Delegate', toolName: agentToolName, hint: 'to give it a task' },
  handoff: { label: 'Hand Off', toolName: handoffToolName, hint: 'to hand the conversation over' },
}
type LinkKind = keyof typeof LINKS
const LINK_OPTIONS = Object.entries(LINKS).map(([value, { label }]) => ({ value: value as LinkKind, label }))

interface SpecialistProps {
  owner: Owner
  /** For an agent that is added in another way. */
  plan: AgentPlan
}

/** One short form that makes an agent, and the tool by which `owner` calls it. */
export const specialistStep = (owner: Owner, plan: AgentPlan): Step => ({
  id: 'specialist',
  title: 'Add Specialist',
  description: (project) => `A new agent that works for ${ownerTitle(project, owner)}.`,
  content: <AddSpecialist owner={owner} plan={plan} />,
})

function ExistingAgents({ owner, plan }: SpecialistProps) {
  const { go } = useFlow()
  return <AgentList owner={owner} link="delegation" plan={plan} onChoose={(agent) => go(linkStep(owner, agent))} />
}

function OtherWays({ owner, plan }: SpecialistProps) {
  const { go } = useFlow()
  const ways: Record<string, () => Step> = {
    'Existing Agent': () => ({
      id: 'existing-agent',
      title: 'Use Agent',
      content: <ExistingAgents owner={owner} plan={plan} />,
    }),
    'Pre-built Agents': () => prebuiltAgentsStep(plan),
    'Other Kinds': () => addAgentStep(plan),
  }
  return (
    <div className="flex flex-wrap items-center gap-x-3 border-t pt-3 text-muted text-sm">
      Or use:
      {Object.entries(ways).map(([label, step]) => (
        <Button key={label} variant="link" size="sm" onClick={() => go(step())}>
          {label}
        </Button>
      ))}
    </div>
  )
}

function AddSpecialist({ owner, plan }: SpecialistProps) {
  const flow = useFlow()
  const agent = useNewEntry<PlainAgent>(['agents', NEW_NAME], {})
  const { name, nameField } = useAddAgent(plan, agent.value.role ?? '')
  const [when = '', setWhen] = useKept<string>('when')
  const [kind = 'agent', setKind] = useKept<LinkKind>('kind')

  function add(): void {
    flow.commit(`Add ${name}`, (draft) => {
      addAgent(draft, name, agent.value, plan.position)
      const toolName = uniqueName(LINKS[kind].toolName(name), Object.keys(toolsOf(draft, owner)))
      addTool(draft, owner, toolName, { kind, agent: name, ...(when.trim() && { description: when.trim() }) })
    })
  }

  return (
    <StepForm submitLabel="Add Specialist" onSubmit={add}>
      <RoleField behaviour={agent} />
      <InstructionsField owner={agent} />
      <Field
        label="When to Call It"
        hint={`${ownerTitle(flow.project, owner)} reads this to decide when ${LINKS[kind].hint}.`}
        action={<SegmentedControl label="How it is called" options={LINK_OPTIONS} value={kind} onChange={setKind} />}
      >
        <Textarea
          rows={2}
          placeholder="Such as: when someone asks about an invoice"
          value={when}
          onChange={(event) => setWhen(event.target.value)}
        />
      </Field>
      <Fold title="More Settings" summary={name} bindings={[]}>
        <AgentSettings agent={agent} nameField={nameField} />
      </Fold>
      <OtherWays owner={owner} plan={plan} />
    </StepForm>
  )
}
