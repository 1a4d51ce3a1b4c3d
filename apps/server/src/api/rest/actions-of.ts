import type { Trigger, TriggerOfKind } from '@baton/spec'
import { CHAT_ACTIONS } from '../../ingress/chat/chat-actions.ts'
import type { TriggerActions } from '../../ingress/gate/trigger-call.ts'
import { HTTP_ACTIONS } from '../../ingress/triggers/http/http-actions.ts'

const ACTIONS: { [K in Trigger['kind']]?: TriggerActions<TriggerOfKind<K>> } = {
  chat: CHAT_ACTIONS,
  http: HTTP_ACTIONS,
}

export const actionsOf = (trigger: Trigger) => (ACTIONS[trigger.kind] ?? {}) as TriggerActions<Trigger>
