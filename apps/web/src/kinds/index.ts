import type { Resource, ResourceSection, Tool, ToolOfKind, Trigger, TriggerOfKind } from '@baton/spec'
import { a2aToolView } from './a2a/index.ts'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import { connectionToolView, connectionView } from './connection/index.tsx'
import { customToolView } from './custom/index.tsx'
import { emailToolView } from './email/tool-view.tsx'
import { emailTriggerView } from './email/trigger-view.tsx'
import { escalateToolView } from './escalate/index.tsx'
import { RESOURCE_FACES, TOOL_FACES, TRIGGER_FACES, toolFace, triggerFace } from './faces.ts'
import { functionToolView, functionView } from './function/index.tsx'
import { googleChatTriggerView } from './google-chat/index.tsx'
import { guardrailView } from './guardrail/index.tsx'
import { handoffToolView } from './handoff/index.ts'
import { httpTriggerView } from './http/index.tsx'
import { kafkaTriggerView } from './kafka/index.tsx'
import { knowledgeBaseView, knowledgeToolView } from './knowledge/index.ts'
import { mcpToolView } from './mcp/index.ts'
import { rememberToolView } from './remember/index.tsx'
import { salesforceTriggerView } from './salesforce/index.tsx'
import { scheduleTriggerView } from './schedule/index.ts'
import { slackTriggerView } from './slack/index.tsx'
import { sqsTriggerView } from './sqs/index.tsx'
import { telegramTriggerView } from './telegram/index.tsx'
import { variablesToolView, variableView } from './variables/index.ts'
import type { ResourceView, ToolKindView, TriggerKindView } from './view/kind-view.ts'
import { whatsappTriggerView } from './whatsapp/index.tsx'

/** In the order of Add Tool. */
const toolKindViews: { [K in Tool['kind']]: ToolKindView<ToolOfKind<K>> } = {
  agent: agentToolView,
  handoff: handoffToolView,
  escalate: escalateToolView,
  a2a: a2aToolView,
  connection: connectionToolView,
  function: functionToolView,
  mcp: mcpToolView,
  knowledge: knowledgeToolView,
  email: emailToolView,
  custom: customToolView,
  variables: variablesToolView,
  remember: rememberToolView,
}

const resourceViews: { [S in ResourceSection]: ResourceView<Resource<S>> } = {
  variables: variableView,
  connections: connectionView,
  functions: functionView,
  knowledge: knowledgeBaseView,
  guardrails: guardrailView,
}

/** In the order of Add Trigger. */
const triggerKindViews: { [K in Trigger['kind']]: TriggerKindView<TriggerOfKind<K>> } = {
  chat: chatTriggerView,
  slack: slackTriggerView,
  telegram: telegramTriggerView,
  whatsapp: whatsappTriggerView,
  googleChat: googleChatTriggerView,
  email: emailTriggerView,
  http: httpTriggerView,
  schedule: scheduleTriggerView,
  kafka: kafkaTriggerView,
  sqs: sqsTriggerView,
  salesforce: salesforceTriggerView,
}

export const allToolViews = Object.entries(toolKindViews).map(([kind, view]) => ({
  ...TOOL_FACES[kind as Tool['kind']],
  ...(view as ToolKindView<Tool>),
}))

export const allTriggerViews = Object.entries(triggerKindViews).map(([kind, view]) => ({
  ...TRIGGER_FACES[kind as Trigger['kind']],
  ...(view as TriggerKindView<Trigger>),
}))

export const triggerView = (trigger: Trigger) => ({
  ...triggerFace(trigger),
  ...(triggerKindViews[trigger.kind] as TriggerKindView<Trigger>),
})

export const toolView = (tool: Tool) => ({ ...toolFace(tool), ...(toolKindViews[tool.kind] as ToolKindView<Tool>) })

export const resourceView = (section: ResourceSection) => ({
  ...RESOURCE_FACES[section],
  ...(resourceViews[section] as ResourceView<Resource>),
})
