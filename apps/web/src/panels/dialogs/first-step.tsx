import { addStage, agentTitle, giveMemory, type MemorySettings, type Owner, own } from '@baton/spec'
import { editDocument, getDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { closeDialog, type DialogRequest } from '../../editor/view/dialog-store.ts'
import { addAgentStep } from '../../fields/add-agent/add-agent-step.ts'
import { AgentList } from '../../fields/add-agent/agent-list.tsx'
import { configureAgentStep } from '../../fields/add-agent/configure-agent-step.tsx'
import { createAgentStep } from '../../fields/add-agent/create-agent-step.tsx'
import { createDefinitionStep } from '../../fields/add-agent/create-definition-step.tsx'
import { createSequenceStep } from '../../fields/add-agent/create-sequence-step.tsx'
import type { AgentPlan } from '../../fields/add-agent/use-add-agent.tsx'
import { MemorySettingsFields, newMemory } from '../../fields/agent/memory-field.tsx'
import { choicesStep } from '../../fields/steps/choices-step.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { useNewEntry } from '../../fields/steps/use-new-entry.ts'
import { allTriggerViews, resourceView } from '../../kinds/index.ts'
import { addTriggerStep } from './add-trigger-step.tsx'
import { addToolStep } from './catalogue/add-tool-step.tsx'
import { linkStep } from './link-step.ts'
import { specialistStep } from './specialist-step.tsx'

function linkingTo(owner: Owner): AgentPlan {
  const isSequence = owner.section === 'agents' && own(getDocument().agents, owner.name)?.kind === 'sequence'
  return { caller: owner, ...(isSequence ? { stageOf: owner.name } : { next: (agent) => linkStep(owner, agent) }) }
}

const addStageStep = (sequence: string): Step => ({
  id: 'add-stage',
  title: 'Add Stage',
  description: (project) => `Choose the agent that ${agentTitle(project, sequence)} will run last, or add a new one.`,
  content: (
    <AgentList
      owner={{ section: 'agents', name: sequence }}
      link="stage"
      plan={{ stageOf: sequence }}
      onChoose={(agent) => tryEdit('Add stage', (draft) => addStage(draft, sequence, agent)) && closeDialog()}
    />
  ),
})

const addMemoryStep = (agent: string): Step => ({
  id: 'add-memory',
  title: 'Add Memory',
  description: (project) =>
    `${agentTitle(project, agent)} will remember earlier turns of the same conversation. Conversations never see each other.`,
  content: <AddMemory agent={agent} />,
})

function AddMemory({ agent }: { agent: string }) {
  const memory = useNewEntry<MemorySettings>(['agents', agent, 'memory'], newMemory())

  function add(): void {
    editDocument(`Add memory to ${agent}`, (draft) => giveMemory(draft, agent, memory.value))
    closeDialog()
  }

  return (
    <StepForm submitLabel="Add Memory" onSubmit={add}>
      <MemorySettingsFields memory={memory} />
    </StepForm>
  )
}

export function firstStep(request: DialogRequest): Step {
  switch (request.type) {
    case 'add-agent': {
      const plan = { position: request.position, ...(request.attachTo && linkingTo(request.attachTo)) }
      if (request.definition) return configureAgentStep(plan, request.definition)
      if (request.start === 'sequence') return createSequenceStep(plan)
      if (plan.caller && !plan.stageOf) return specialistStep(plan.caller, plan)
      return request.start === 'create' ? createAgentStep(plan) : addAgentStep(plan)
    }
    case 'add-definition':
      return createDefinitionStep()
    case 'add-resource':
      return resourceView(request.section).addStep()
    case 'add-tool': {
      const { owner, resource } = request
      return (resource && resourceView(resource.section).toolStep?.(owner, resource.name)) ?? addToolStep(owner)
    }
    case 'add-stage':
      return request.start ? createAgentStep({ stageOf: request.sequence }) : addStageStep(request.sequence)
    case 'link':
      return linkStep(request.owner, request.target)
    case 'add-trigger':
      return choicesStep(
        {
          id: 'add-trigger',
          title: 'Add Trigger',
          description: (project) =>
            `Choose what starts ${request.agent ? agentTitle(project, request.agent) : 'an agent'}.`,
          size: 'lg',
        },
        allTriggerViews.map((view) => {
          const { label, description, group, icon } = view
          return { label, description, group, icon, tone: 'trigger', step: () => addTriggerStep(view, request) }
        }),
      )
    case 'add-memory':
      return addMemoryStep(request.agent)
  }
}
