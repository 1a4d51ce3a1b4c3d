import type { Project } from '../../document/project.ts'
import type { ResourceKind } from '../../document/resource-kinds.ts'
import { own } from '../../own.ts'
import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS } from '../tool-defaults.ts'
import type { ToolKind } from '../tool-kind.ts'
import { BUILT_INS } from './built-ins.ts'
import type { FunctionTool, SharedFunction } from './index.ts'

const functionOf = (tool: FunctionTool, project: Project): Omit<SharedFunction, 'code'> | undefined =>
  own(project.functions, tool.function) ?? own(BUILT_INS, tool.function)

export const functionKind: ResourceKind = { noun: 'function' }

export const functionToolKind: ToolKind<FunctionTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  uses: { section: 'functions', key: 'function', builtIns: Object.keys(BUILT_INS) },
  defaultDescription(tool, project) {
    const description = functionOf(tool, project)?.description
    return description ? `${tool.function}: ${description}` : `Runs the function ${tool.function}`
  },
  parameters: (tool, project) => functionOf(tool, project)?.parameters ?? NO_PARAMETERS,
  signsIn: (tool, project) => own(project.functions, tool.function) !== undefined,
  readsContext: true,
  isRead: (tool, project) => !functionOf(tool, project)?.hosts?.length,
  reach(tool, project) {
    const called = functionOf(tool, project)
    if (called === BUILT_INS.readWebPage) return 'chosen'
    return called?.hosts?.length ? undefined : 'inside'
  },
}
