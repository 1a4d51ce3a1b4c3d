import { checkHttpUrl } from '../../checks/check-http-url.ts'
import { TASK_PARAMETERS } from '../agent/agent-tool-kind.ts'
import type { ToolKind } from '../tool-kind.ts'
import type { A2aTool } from './index.ts'

export const a2aToolKind: ToolKind<A2aTool> = {
  defaults: {},
  // Long enough for an agent, yet one that hangs costs its caller a call and not the run.
  timeoutSeconds: 300,
  defaultDescription: (tool) => `Delegates a query to the remote agent at ${tool.url}`,
  parameters: () => TASK_PARAMETERS,
  passesFiles: true,
  check: (tool, _project, path) => checkHttpUrl(tool.url, [...path, 'url'], 'https://agents.example.com/billing'),
}
