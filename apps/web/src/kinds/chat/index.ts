import type { ChatTrigger } from '@baton/spec'
import { MessageSquare } from 'lucide-react'
import type { TriggerKindView } from '../kind-view.ts'
import { suggestPath } from '../service-path.ts'
import { ChatTriggerFields } from './chat-trigger-fields.tsx'
import { chatWaysIn } from './chat-ways-in.ts'

export const chatTriggerView: TriggerKindView<ChatTrigger> = {
  label: 'Agent Chat',
  icon: MessageSquare,
  group: 'Chat Channels',
  description: 'An address where your site or app sends messages and gets replies.',
  name: 'agentChat',
  initial: (project, agent) => ({ kind: 'chat', agent, path: suggestPath(project, agent) }),
  steps: [
    'Choose who may use it, under Access. To embed it, add your site to Allowed Sites.',
    'Publish, and copy the link or the code from Live.',
  ],
  Fields: ChatTriggerFields,
  waysIn: chatWaysIn,
}
