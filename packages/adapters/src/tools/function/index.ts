import { type BuiltInName, type FunctionTool, own } from '@baton/spec'
import { runCode } from '../custom/run-code.ts'
import { sandboxPlaces } from '../custom/sandbox-pool.ts'
import type { Arguments, CreateAdapter } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import { calculate } from './calculate.ts'
import { dateTime } from './date-time.ts'
import { readWebPage } from './read-web-page.ts'

const BUILT_INS: Record<BuiltInName, (args: Arguments, use: ToolUse) => unknown> = {
  dateTime: ({ timeZone }) => dateTime(new Date(), (timeZone as string | undefined) || 'UTC'),
  calculate: ({ expression }) => calculate(expression as string),
  readWebPage: ({ url }, use) => readWebPage(url as string, use),
}

export const createAdapter: CreateAdapter<FunctionTool> = () => ({
  poolOf: (tool, { project }) => own(project.functions, tool.function) && sandboxPlaces,
  async perform(tool, call, use) {
    const code = own(use.scope.project.functions, tool.function)
    return code ? runCode(code, call, use) : { output: await BUILT_INS[tool.function as BuiltInName](call.args, use) }
  },
})
