import { cycleIfAttached, describeCycle, type Link, type Owner } from '@baton/spec'
import { Bot, Forward } from 'lucide-react'
import { getDocument } from '../../editor/document/document-store.ts'
import { choicesStep } from '../../fields/steps/choices-step.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { agentToolStep } from '../../kinds/agent/agent-tool-step.tsx'
import { handoffToolStep } from '../../kinds/handoff/handoff-tool-step.tsx'

/** Asks what kind of edge leads from `owner` to `target`. */
export function linkStep(owner: Owner, target: string): Step {
  const refusalOf = (kind: Link['kind']) => {
    const cycle = cycleIfAttached(getDocument(), owner, target, kind)
    return cycle && describeCycle(cycle)
  }
  return choicesStep({ id: 'link', title: 'Connect Agents', description: `Choose how ${owner.name} uses ${target}.` }, [
    {
      icon: Bot,
      tone: 'agent',
      label: 'Delegate',
      description: `${target} does a task, and ${owner.name} goes on with its answer.`,
      refusal: refusalOf('delegation'),
      step: () => agentToolStep(owner, target),
    },
    {
      icon: Forward,
      tone: 'handoff',
      label: 'Hand Off',
      description: `${target} takes the conversation over, and answers in its place.`,
      refusal: refusalOf('handoff'),
      step: () => handoffToolStep(owner, target),
    },
  ])
}
