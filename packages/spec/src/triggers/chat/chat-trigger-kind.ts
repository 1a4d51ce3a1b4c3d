import { kebabCase } from '../../document/suggest-name.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { ChatTrigger } from './chat-trigger.ts'

export const chatTriggerKind: TriggerKind<ChatTrigger> = {
  labels: { title: 'Chat Name', color: 'Colour', starters: 'Starter Questions' },
  defaults: { access: 'key', approvers: 'inbox', showSources: false, allowAttachments: false },
  converses: true,
  path: (trigger) => trigger.path ?? `/${kebabCase(trigger.agent)}`,
  postEndings: ['/chat', '/decision', '/attachments'],
  access: (trigger) => trigger,
}
