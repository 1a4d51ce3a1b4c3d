import type { Trigger, TriggerOfKind } from '@baton/spec'
import { CHAT_ACTIONS } from '../published/chat-actions.ts'
import { HTTP_ACTIONS } from './http/http-actions.ts'
import type { TriggerActions } from './trigger-call.ts'

const ACTIONS: { [K in Trigger['kind']]?: TriggerActions<TriggerOfKind<K>> } = {
  chat: CHAT_ACTIONS,
  http: HTTP_ACTIONS,
}

export const actionsOf = (trigger: Trigger) => (ACTIONS[trigger.kind] ?? {}) as TriggerActions<Trigger>
