import { agentToolStep, attachingTo } from '../../kinds/agent/agent-tool-step.tsx'
import { resourceView, toolKindViews, triggerKindViews } from '../../kinds/index.ts'
import { addAgentStep } from './add-agent-step.ts'
import { addMemoryStep } from './add-memory-step.tsx'
import { choicesStep } from './choices-step.tsx'
import { configureAgentStep } from './configure-agent-step.tsx'
import { createAgentStep } from './create-agent-step.tsx'
import { createDefinitionStep } from './create-definition-step.tsx'
import type { DialogRequest } from './dialog-store.ts'
import type { Step } from './flow.ts'

export function firstStep(request: DialogRequest): Step {
  switch (request.type) {
    case 'add-agent': {
      const plan = { position: request.position, ...(request.attachTo && attachingTo(request.attachTo)) }
      if (request.definition) return configureAgentStep(plan, request.definition)
      return request.start === 'create' ? createAgentStep(plan) : addAgentStep(plan)
    }
    case 'add-definition':
      return createDefinitionStep()
    case 'add-resource':
      return resourceView(request.section).addStep()
    case 'add-tool':
      return choicesStep(
        { id: 'add-tool', title: 'Add Tool', description: `Choose what ${request.owner.name} can call.` },
        Object.values(toolKindViews).flatMap(({ icon, offer }) =>
          offer ? { ...offer, icon, tone: 'tool', step: () => offer.step(request.owner) } : [],
        ),
      )
    case 'tool':
      return agentToolStep(request.owner, request.target)
    case 'add-trigger':
      return choicesStep(
        { id: 'add-trigger', title: 'Add Trigger', description: `Choose what starts ${request.agent ?? 'an agent'}.` },
        Object.values(triggerKindViews).map(({ icon, offer, addStep }) => ({
          ...offer,
          icon,
          tone: 'trigger',
          step: () => addStep(request),
        })),
      )
    case 'add-memory':
      return addMemoryStep(request.agent)
  }
}
