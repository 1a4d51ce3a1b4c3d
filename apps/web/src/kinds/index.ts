import type { Resource, ResourceSection, Tool, ToolOfKind, Trigger, TriggerOfKind } from '@baton/spec'
import { a2aToolView } from './a2a/index.ts'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import { connectionToolView, connectionView } from './connection/index.ts'
import { customToolView } from './custom/index.ts'
import { functionToolView, functionView } from './function/index.ts'
import { googleChatTriggerView } from './google-chat/index.tsx'
import { handoffToolView } from './handoff/index.ts'
import { httpTriggerView } from './http/index.ts'
import { kafkaTriggerView } from './kafka/index.tsx'
import type { ResourceView, ToolKindView, TriggerKindView } from './kind-view.ts'
import { knowledgeBaseView, knowledgeToolView } from './knowledge/index.ts'
import { mcpToolView } from './mcp/index.ts'
import { salesforceTriggerView } from './salesforce/index.tsx'
import { scheduleTriggerView } from './schedule/index.ts'
import { sqsTriggerView } from './sqs/index.tsx'
import { telegramTriggerView } from './telegram/index.tsx'
import { variablesToolView, variableView } from './variables/index.ts'
import { whatsappTriggerView } from './whatsapp/index.tsx'

/** In the order of Add Tool. */
export const toolKindViews: { [K in Tool['kind']]: ToolKindView<ToolOfKind<K>> } = {
  agent: agentToolView,
  handoff: handoffToolView,
  a2a: a2aToolView,
  connection: connectionToolView,
  function: functionToolView,
  mcp: mcpToolView,
  knowledge: knowledgeToolView,
  custom: customToolView,
  variables: variablesToolView,
}

const resourceViews: { [S in ResourceSection]: ResourceView<Resource<S>> } = {
  variables: variableView,
  connections: connectionView,
  functions: functionView,
  knowledge: knowledgeBaseView,
}

/** In the order of Add Trigger. */
const triggerKindViews: { [K in Trigger['kind']]: TriggerKindView<TriggerOfKind<K>> } = {
  chat: chatTriggerView,
  telegram: telegramTriggerView,
  whatsapp: whatsappTriggerView,
  googleChat: googleChatTriggerView,
  http: httpTriggerView,
  schedule: scheduleTriggerView,
  kafka: kafkaTriggerView,
  sqs: sqsTriggerView,
  salesforce: salesforceTriggerView,
}

export const allTriggerViews = Object.values(triggerKindViews) as TriggerKindView<Trigger>[]

export const triggerView = (trigger: Trigger) => triggerKindViews[trigger.kind] as TriggerKindView<Trigger>

export const toolView = (tool: Tool) => toolKindViews[tool.kind] as ToolKindView<Tool>

export const resourceView = (section: ResourceSection) => resourceViews[section] as ResourceView<Resource>
