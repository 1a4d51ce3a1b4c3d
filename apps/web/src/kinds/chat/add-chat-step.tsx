import {
  addTrigger,
  type ChatTrigger,
  deploymentOf,
  type Position,
  type Project,
  referencesTo,
  uniqueName,
} from '@baton/spec'
import { editDocument, getDocument, useDocument } from '../../document/document-store.ts'
import { createAgentStep } from '../../features/dialogs/create-agent-step.tsx'
import { closeDialog } from '../../features/dialogs/dialog-store.ts'
import { type Step, useKept } from '../../features/dialogs/flow.ts'
import { giveMemory } from '../../features/dialogs/give-memory.ts'
import { StepForm } from '../../features/dialogs/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../features/dialogs/use-new-entry.ts'
import { at, setValue } from '../../features/forms/binding.ts'
import { newMemory } from '../../features/forms/memory-field.tsx'
import { ReferenceField } from '../../features/forms/reference-field.tsx'
import { Checkbox } from '../../ui/checkbox.tsx'
import type { TriggerPlan } from '../kind-view.ts'
import { ChatTriggerFields } from './chat-trigger-fields.tsx'
import { suggestPath } from './service-path.ts'

/** The first agent that nothing leads to yet, else the first. */
function likelyAgent(project: Project): string | undefined {
  const names = Object.keys(project.agents ?? {})
  const isUnreached = (name: string) => Object.values(referencesTo(project, name)).every((list) => list.length === 0)
  return names.find(isUnreached) ?? names[0]
}

export function addChatStep({ agent = likelyAgent(getDocument()), position }: TriggerPlan): Step {
  if (agent === undefined) {
    const step = createAgentStep({ next: (created) => addChatStep({ agent: created, position }) })
    return { ...step, description: 'A chat needs an agent to answer it, and this project has none yet.' }
  }
  return {
    id: 'add-chat',
    title: 'Agent Chat',
    description: 'Each message sent to this address starts a run, and gets the reply.',
    content: <AddChat firstAgent={agent} position={position} />,
  }
}

function AddChat({ firstAgent, position }: { firstAgent: string; position?: Position }) {
  const project = useDocument((document) => document)
  const initial: ChatTrigger = { kind: 'chat', agent: firstAgent, path: suggestPath(project, firstAgent) }
  const trigger = useNewEntry(['triggers', NEW_NAME], initial)
  const [wantsMemory = true, setWantsMemory] = useKept<boolean>('memory')
  const { agent, path } = trigger.value
  const deployment = deploymentOf(project, agent)
  const lacksMemory = deployment !== undefined && !deployment.memory

  function chooseAgent(next: string): void {
    const nextPath = path === suggestPath(project, agent) && { path: suggestPath(project, next) }
    setValue(trigger, 'Agent', { ...trigger.value, agent: next, ...nextPath })
  }

  function add(): void {
    editDocument('Add Agent Chat', (draft) => {
      addTrigger(draft, uniqueName('agentChat', Object.keys(draft.triggers ?? {})), trigger.value, position)
      if (lacksMemory && wantsMemory) giveMemory(draft, agent, newMemory())
    })
    closeDialog()
  }

  return (
    <StepForm submitLabel="Add Trigger" onSubmit={add}>
      <ReferenceField binding={at(trigger, 'agent')} label="Agent" targets={project.agents} onChoose={chooseAgent} />
      <ChatTriggerFields trigger={trigger} />
      {lacksMemory && (
        <Checkbox
          label={`Add memory to ${agent}`}
          hint="It has none, so it would forget each message as soon as it has answered."
          checked={wantsMemory}
          onChange={(event) => setWantsMemory(event.target.checked)}
        />
      )}
    </StepForm>
  )
}
