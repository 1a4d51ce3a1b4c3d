import type { ChatTrigger, Project } from '@baton/spec'
import { MessageSquare } from 'lucide-react'
import { addTriggerStep } from '../add-trigger-step.tsx'
import type { TriggerKindView } from '../kind-view.ts'
import { suggestPath } from '../service-path.ts'
import { ChatTriggerFields } from './chat-trigger-fields.tsx'
import { chatWaysIn } from './chat-ways-in.ts'

const newTrigger = {
  title: 'Agent Chat',
  description: 'Each message sent to this address starts a run, and gets the reply.',
  name: 'agentChat',
  initial: (project: Project, agent: string): ChatTrigger => ({
    kind: 'chat',
    agent,
    path: suggestPath(project, agent),
  }),
  Fields: ChatTriggerFields,
}

export const chatTriggerView: TriggerKindView<ChatTrigger> = {
  label: 'Agent Chat',
  icon: MessageSquare,
  offer: { label: 'Agent Chat', description: 'An address where your site or app sends messages and gets replies.' },
  addStep: (plan) => addTriggerStep(newTrigger, plan),
  Fields: ChatTriggerFields,
  waysIn: chatWaysIn,
}
