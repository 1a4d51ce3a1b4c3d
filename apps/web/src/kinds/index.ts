import type { Tool, Trigger } from '@baton/spec'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import type { KindView } from './kind-view.ts'

export const toolKindViews: Record<Tool['kind'], KindView> = { agent: agentToolView }

export const triggerKindViews: Record<Trigger['kind'], KindView> = { chat: chatTriggerView }
