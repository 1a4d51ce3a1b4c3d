import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { CustomTool } from './index.ts'

export const customToolKind: ToolKind<CustomTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  defaultDescription: () => 'Runs custom code',
  parameters: (tool) => tool.parameters ?? NO_PARAMETERS,
  readsContext: true,
  isRead: (tool) => !tool.hosts?.length,
  reach: (tool) => (tool.hosts?.length ? undefined : 'inside'),
  declaresParameters: true,
}
