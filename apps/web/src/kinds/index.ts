import type { Resource, ResourceSection, Tool, ToolOfKind, Trigger, TriggerOfKind } from '@baton/spec'
import { agentToolView } from './agent/index.ts'
import { chatTriggerView } from './chat/index.ts'
import { customToolView } from './custom/index.ts'
import { functionToolView, functionView } from './function/index.ts'
import type { ResourceView, ToolKindView, TriggerKindView } from './kind-view.ts'

/** In the order of Add Tool. */
export const toolKindViews: { [K in Tool['kind']]: ToolKindView<ToolOfKind<K>> } = {
  agent: agentToolView,
  function: functionToolView,
  custom: customToolView,
}

const resourceViews: { [S in ResourceSection]: ResourceView<Resource<S>> } = {
  functions: functionView,
}

export const triggerKindViews: { [K in Trigger['kind']]: TriggerKindView<TriggerOfKind<K>> } = {
  chat: chatTriggerView,
}

export const toolView = (tool: Tool) => toolKindViews[tool.kind] as ToolKindView<Tool>

export const resourceView = (section: ResourceSection) => resourceViews[section] as ResourceView<Resource>
