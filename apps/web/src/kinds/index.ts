import type { Tool, ToolOfKind, Trigger, TriggerOfKind } from '@baton/spec'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import type { ToolKindView, TriggerKindView } from './kind-view.ts'

export const toolKindViews: { [K in Tool['kind']]: ToolKindView<ToolOfKind<K>> } = {
  agent: agentToolView,
}

export const triggerKindViews: { [K in Trigger['kind']]: TriggerKindView<TriggerOfKind<K>> } = {
  chat: chatTriggerView,
}
