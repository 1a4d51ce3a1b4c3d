import { Blocks, Bot, FilePlus2, ListOrdered } from 'lucide-react'
import { choicesStep } from '../steps/choices-step.tsx'
import type { Step } from '../steps/flow.ts'
import { createAgentStep } from './create-agent-step.tsx'
import { createDefinitionStep } from './create-definition-step.tsx'
import { createSequenceStep } from './create-sequence-step.tsx'
import { prebuiltAgentsStep } from './prebuilt-agents-step.tsx'
import { ADD_AGENT, type AgentPlan } from './use-add-agent.tsx'

export const addAgentStep = (plan: AgentPlan): Step =>
  choicesStep({ id: ADD_AGENT, title: 'Add Agent' }, [
    {
      icon: Bot,
      tone: 'agent',
      label: 'Create Agent',
      description: 'Give it a role and instructions. The quickest way.',
      step: () => createAgentStep(plan),
    },
    {
      icon: FilePlus2,
      tone: 'agent',
      label: 'Create Agent Definition',
      description: 'Write a reusable pattern with parameters, then make an agent from it.',
      step: () => createDefinitionStep(plan),
    },
    {
      icon: Blocks,
      tone: 'agent',
      label: 'Pre-built Agents',
      description: 'Make an agent from a definition in this project or in the Organization library.',
      step: () => prebuiltAgentsStep(plan),
    },
    {
      icon: ListOrdered,
      tone: 'agent',
      label: 'Create Sequence',
      description: 'Run agents in a fixed order, each on the answer of the one before.',
      step: () => createSequenceStep(plan),
    },
  ])
