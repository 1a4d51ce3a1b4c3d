import { type Owner, own } from '@baton/spec'
import { getDocument } from '../../document/document-store.ts'
import { allToolViews, allTriggerViews, resourceView } from '../../kinds/index.ts'
import { addAgentStep } from './add-agent-step.ts'
import { addMemoryStep } from './add-memory-step.tsx'
import { addStageStep } from './add-stage-step.tsx'
import { addTriggerStep } from './add-trigger-step.tsx'
import { choicesStep } from './choices-step.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import { createAgentStep } from './create-agent-step.tsx'
import { createDefinitionStep } from './create-definition-step.tsx'
import { createSequenceStep } from './create-sequence-step.tsx'
import type { DialogRequest } from './dialog-store.ts'
import type { Step } from './flow.ts'
import { linkStep } from './link-step.ts'
import type { AgentPlan } from './use-add-agent.tsx'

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
