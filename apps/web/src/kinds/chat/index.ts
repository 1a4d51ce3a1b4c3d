import type { ChatTrigger } from '@baton/spec'
import { suggestPath } from '../trigger-form/service-path.ts'
import type { TriggerKindView } from '../view/kind-view.ts'
import { ChatTriggerFields } from './chat-trigger-fields.tsx'
import { chatWaysIn } from './chat-ways-in.ts'

export const chatTriggerView: TriggerKindView<ChatTrigger> = {
  group: 'Chat Channels',
  description: 'A chat page, a widget for your site, and an API.',
  name: 'agentChat',
  initial: (project, agent) => ({ kind: 'chat', agent, path: suggestPath(project, agent) }),
  steps: [
    'Choose who may use it, under Access. To embed it, add your site to Allowed Sites.',
    'Publish, and copy the link or the code from Live.',
  ],
  Fields: ChatTriggerFields,
  waysIn: chatWaysIn,
}
