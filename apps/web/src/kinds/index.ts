import type { Resource, ResourceSection, Tool, ToolOfKind, Trigger, TriggerOfKind } from '@baton/spec'
import { a2aToolView } from './a2a/index.ts'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import { connectionToolView, connectionView } from './connection/index.ts'
import { customToolView } from './custom/index.ts'
import { functionToolView, functionView } from './function/index.ts'
import { handoffToolView } from './handoff/index.ts'
import { httpTriggerView } from './http/index.ts'
import type { ResourceView, ToolKindView, TriggerKindView } from './kind-view.ts'
import { knowledgeBaseView, knowledgeToolView } from './knowledge/index.ts'
import { mcpToolView } from './mcp/index.ts'
import { scheduleTriggerView } from './schedule/index.ts'
import { variablesToolView, variableView } from './variables/index.ts'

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

export const triggerKindViews: { [K in Trigger['kind']]: TriggerKindView<TriggerOfKind<K>> } = {
  chat: chatTriggerView,
  http: httpTriggerView,
  schedule: scheduleTriggerView,
}

/** The heading that each kind has in Add Trigger, in that dialog's order. */
export const triggerGroups: Record<Trigger['kind'], string> = {
  chat: 'Chat Channels',
  http: 'API Endpoints',
  schedule: 'Event Sources',
}

export const triggerView = (trigger: Trigger) => triggerKindViews[trigger.kind] as TriggerKindView<Trigger>

export const toolView = (tool: Tool) => toolKindViews[tool.kind] as ToolKindView<Tool>

export const resourceView = (section: ResourceSection) => resourceViews[section] as ResourceView<Resource>
