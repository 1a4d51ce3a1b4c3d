import {
  addTrigger,
  agentTitle,
  deploymentOf,
  entryReferences,
  giveMemory,
  type Position,
  type Project,
  triggerKind,
  uniqueName,
} from '@baton/spec'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { createAgentStep } from '../../fields/add-agent/create-agent-step.tsx'
import { newMemory } from '../../fields/agent/memory-field.tsx'
import { at, setValue } from '../../fields/form/binding.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { type Step, useFlow, useKept } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../fields/steps/use-new-entry.ts'
import type { triggerView } from '../../kinds/index.ts'
import { TriggerForm } from '../../kinds/trigger-form/trigger-form.tsx'

interface TriggerPlan {
  agent?: string
  position?: Position
}

/** The first agent that nothing leads to yet, else the first. */
function likelyAgent(project: Project): string | undefined {
  const names = Object.keys(project.agents ?? {})
  const leads = [...entryReferences(project)].filter(({ section, kind }) => section === 'agents' && kind !== 'test')
  const reached = new Set(leads.map(({ name }) => name))
  return names.find((name) => !reached.has(name)) ?? names[0]
}

/** The form of a new trigger: its agent and its own fields. */
export function addTriggerStep(view: ReturnType<typeof triggerView>, plan: TriggerPlan): Step {
  const { agent = likelyAgent(getDocument()), position } = plan
  if (agent === undefined) {
    const step = createAgentStep({ next: (created) => addTriggerStep(view, { agent: created, position }) })
    return { ...step, description: 'A trigger needs an agent to start, and this project has none yet.' }
  }
  const { name, label: title, description } = view
  return {
    id: `add-${name}/${agent}`,
    title,
    description,
    content: <AddTrigger view={view} agent={agent} position={position} />,
  }
}

function AddTrigger(props: { view: ReturnType<typeof triggerView>; agent: string; position?: Position }) {
  const { label, name, initial } = props.view
  const { project, commit } = useFlow()
  const trigger = useNewEntry(['triggers', NEW_NAME], initial(project, props.agent))
  const [wantsMemory = true, setWantsMemory] = useKept<boolean>('memory')
  const deployment = deploymentOf(project, trigger.value.agent)
  const lacksMemory = triggerKind(trigger.value).converses && deployment !== undefined && !deployment.memory

  /** What was suggested for the last agent, and left as it was, is suggested anew. */
  function chooseAgent(agent: string): void {
    const suggested = initial(project, trigger.value.agent)
    const renewed = Object.entries(initial(project, agent)).filter(
      ([key]) => Reflect.get(trigger.value, key) === Reflect.get(suggested, key),
    )
    setValue(trigger, 'Agent', { ...trigger.value, ...Object.fromEntries(renewed) })
  }

  function add(): void {
    commit(`Add ${label}`, (draft) => {
      addTrigger(draft, uniqueName(name, Object.keys(draft.triggers ?? {})), trigger.value, props.position)
      if (lacksMemory && wantsMemory) giveMemory(draft, trigger.value.agent, newMemory())
    })
  }

  return (
    <StepForm submitLabel="Add Trigger" onSubmit={add}>
      <ReferenceField
        binding={at(trigger, 'agent')}
        label="Agent"
        targets={project.agents}
        titleOf={(agent) => agentTitle(project, agent)}
        onChoose={chooseAgent}
      />
      <TriggerForm view={props.view} trigger={trigger} isNew />
      {lacksMemory && (
        <Checkbox
          label={`Add memory to ${agentTitle(project, trigger.value.agent)}`}
          hint="It has none, so it would forget each message as soon as it has answered."
          checked={wantsMemory}
          onChange={(event) => setWantsMemory(event.target.checked)}
        />
      )}
    </StepForm>
  )
}
