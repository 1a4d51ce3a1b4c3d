import {
  agentTitle,
  cycleIfAttached,
  describeCycle,
  type Link,
  type Owner,
  ownerTitle,
  type Project,
} from '@baton/spec'
import { Bot, Forward } from 'lucide-react'
import { choicesStep } from '../../fields/steps/choices-step.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { agentToolStep } from '../../kinds/agent/agent-tool-step.tsx'
import { handoffToolStep } from '../../kinds/handoff/handoff-tool-step.tsx'

/** Asks what kind of edge leads from `owner` to `target`. */
export function linkStep(owner: Owner, target: string): Step {
  const refusalOf = (project: Project, kind: Link['kind']) => {
    const cycle = cycleIfAttached(project, owner, target, kind)
    return cycle && describeCycle(cycle)
  }
  return choicesStep(
    {
      id: 'link',
      title: 'Connect Agents',
      description: (project) => `Choose how ${ownerTitle(project, owner)} uses ${agentTitle(project, target)}.`,
    },
    (project) => [
      {
        icon: Bot,
        tone: 'agent',
        label: 'Delegate',
        description: `${agentTitle(project, target)} does a task, and ${ownerTitle(project, owner)} goes on with its answer.`,
        refusal: refusalOf(project, 'delegation'),
        step: () => agentToolStep(owner, target),
      },
      {
        icon: Forward,
        tone: 'handoff',
        label: 'Hand Off',
        description: `${agentTitle(project, target)} takes the conversation over, and answers in its place.`,
        refusal: refusalOf(project, 'handoff'),
        step: () => handoffToolStep(owner, target),
      },
    ],
  )
}
