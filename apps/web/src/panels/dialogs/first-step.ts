import { type Owner, own } from '@baton/spec'
import { getDocument } from '../../editor/document/document-store.ts'
import type { DialogRequest } from '../../editor/view/dialog-store.ts'
import { addAgentStep } from '../../fields/add-agent/add-agent-step.ts'
import { configureAgentStep } from '../../fields/add-agent/configure-agent-step.tsx'
import { createAgentStep } from '../../fields/add-agent/create-agent-step.tsx'
import { createDefinitionStep } from '../../fields/add-agent/create-definition-step.tsx'
import { createSequenceStep } from '../../fields/add-agent/create-sequence-step.tsx'
import type { AgentPlan } from '../../fields/add-agent/use-add-agent.tsx'
import { choicesStep } from '../../fields/steps/choices-step.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { allToolViews, allTriggerViews, resourceView } from '../../kinds/index.ts'
import { addMemoryStep } from './add-memory-step.tsx'
import { addStageStep } from './add-stage-step.tsx'
import { addTriggerStep } from './add-trigger-step.tsx'
import { linkStep } from './link-step.ts'

function linkingTo(owner: Owner): AgentPlan {
  const isSequence = owner.section === 'agents' && own(getDocument().agents, owner.name)?.kind === 'sequence'
  return { caller: owner, ...(isSequence ? { stageOf: owner.name } : { next: (agent) => linkStep(owner, agent) }) }
}

export function firstStep(request: DialogRequest): Step {
  switch (request.type) {
    case 'add-agent': {
      const plan = { position: request.position, ...(request.attachTo && linkingTo(request.attachTo)) }
      if (request.definition) return configureAgentStep(plan, request.definition)
      if (request.start === 'sequence') return createSequenceStep(plan)
      return request.start === 'create' ? createAgentStep(plan) : addAgentStep(plan)
    }
    case 'add-definition':
      return createDefinitionStep()
    case 'add-resource':
      return resourceView(request.section).addStep()
    case 'add-tool':
      return choicesStep(
        { id: 'add-tool', title: 'Add Tool', description: `Choose what ${request.owner.name} can call.` },
        allToolViews.flatMap(({ icon, offer }) =>
          offer ? { ...offer, icon, tone: 'tool', step: () => offer.step(request.owner) } : [],
        ),
      )
    case 'add-stage':
      return addStageStep(request.sequence)
    case 'link':
      return linkStep(request.owner, request.target)
    case 'add-trigger':
      return choicesStep(
        {
          id: 'add-trigger',
          title: 'Add Trigger',
          description: `Choose what starts ${request.agent ?? 'an agent'}.`,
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
