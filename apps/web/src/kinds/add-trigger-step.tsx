import {
  addTrigger,
  deploymentOf,
  type Position,
  type Project,
  referencesTo,
  type Trigger,
  triggerKind,
  uniqueName,
} from '@baton/spec'
import type { ComponentType } from 'react'
import { editDocument, getDocument, useDocument } from '../document/document-store.ts'
import { createAgentStep } from '../features/dialogs/create-agent-step.tsx'
import { closeDialog } from '../features/dialogs/dialog-store.ts'
import { type Step, useKept } from '../features/dialogs/flow.ts'
import { giveMemory } from '../features/dialogs/give-memory.ts'
import { StepForm } from '../features/dialogs/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../features/dialogs/use-new-entry.ts'
import { at, type Binding, setValue } from '../features/forms/binding.ts'
import { newMemory } from '../features/forms/memory-field.tsx'
import { ReferenceField } from '../features/forms/reference-field.tsx'
import { Checkbox } from '../ui/checkbox.tsx'
import type { TriggerPlan } from './kind-view.ts'

interface NewTrigger<T> {
  title: string
  description: string
  /** The trigger's name, which gets a number if it is taken. */
  name: string
  initial(project: Project, agent: string): T
  Fields: ComponentType<{ trigger: Binding<T> }>
}

/** The first agent that nothing leads to yet, else the first. */
function likelyAgent(project: Project): string | undefined {
  const names = Object.keys(project.agents ?? {})
  const isUnreached = (name: string) => Object.values(referencesTo(project, name)).every((list) => list.length === 0)
  return names.find(isUnreached) ?? names[0]
}

/** The form of a new trigger: its agent and its own fields. */
export function addTriggerStep<T extends Trigger>(kind: NewTrigger<T>, plan: TriggerPlan): Step {
  const { agent = likelyAgent(getDocument()), position } = plan
  if (agent === undefined) {
    const step = createAgentStep({ next: (created) => addTriggerStep(kind, { agent: created, position }) })
    return { ...step, description: 'A trigger needs an agent to start, and this project has none yet.' }
  }
  const { name, title, description } = kind
  return {
    id: `add-${name}`,
    title,
    description,
    content: <AddTrigger kind={kind} agent={agent} position={position} />,
  }
}

function AddTrigger<T extends Trigger>(props: { kind: NewTrigger<T>; agent: string; position?: Position }) {
  const { title, name, initial, Fields } = props.kind
  const project = useDocument((document) => document)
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
    editDocument(`Add ${title}`, (draft) => {
      addTrigger(draft, uniqueName(name, Object.keys(draft.triggers ?? {})), trigger.value, props.position)
      if (lacksMemory && wantsMemory) giveMemory(draft, trigger.value.agent, newMemory())
    })
    closeDialog()
  }

  return (
    <StepForm submitLabel="Add Trigger" onSubmit={add}>
      <ReferenceField
        binding={at<Trigger, 'agent'>(trigger, 'agent')}
        label="Agent"
        targets={project.agents}
        onChoose={chooseAgent}
      />
      <Fields trigger={trigger} />
      {lacksMemory && (
        <Checkbox
          label={`Add memory to ${trigger.value.agent}`}
          hint="It has none, so it would forget each message as soon as it has answered."
          checked={wantsMemory}
          onChange={(event) => setWantsMemory(event.target.checked)}
        />
      )}
    </StepForm>
  )
}
