import type { ChatTrigger } from '@baton/spec'
import { MessageSquare } from 'lucide-react'
import type { TriggerKindView } from '../kind-view.ts'
import { addChatStep } from './add-chat-step.tsx'
import { ChatTriggerFields } from './chat-trigger-fields.tsx'
import { chatWaysIn } from './chat-ways-in.ts'

export const chatTriggerView: TriggerKindView<ChatTrigger> = {
  label: 'Agent Chat',
  icon: MessageSquare,
  offer: { label: 'Agent Chat', description: 'An address where your site or app sends messages and gets replies.' },
  addStep: addChatStep,
  Fields: ChatTriggerFields,
  waysIn: chatWaysIn,
}
