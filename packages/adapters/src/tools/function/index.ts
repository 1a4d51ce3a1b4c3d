import type { CallFiles } from '@baton/engine'
import { type BuiltInName, type FunctionTool, own } from '@baton/spec'
import { runCode } from '../custom/run-code.ts'
import { sandboxPlaces } from '../custom/sandbox-pool.ts'
import { offerFile } from '../returned-files.ts'
import type { Arguments, CreateAdapter } from '../tool-adapter.ts'
import type { ToolUse } from '../tool-use.ts'
import { calculate } from './calculate.ts'
import { dateTime } from './date-time.ts'
import { readWebPage } from './read-web-page.ts'

const BUILT_INS: Record<BuiltInName, (args: Arguments, use: ToolUse, files: CallFiles) => unknown> = {
  dateTime: ({ timeZone }) => dateTime(new Date(), (timeZone as string | undefined) || 'UTC'),
  calculate: ({ expression }) => calculate(expression as string),
  readWebPage: ({ url }, use, files) => readWebPage(url as string, use, files),
  async createFile({ name, content }, _, files) {
    const file = await offerFile(files, name as string, content)
    return { name: file.name, size: file.size }
  },
}

export const createAdapter: CreateAdapter<FunctionTool> = () => ({
  poolOf: (tool, { project }) => own(project.functions, tool.function) && sandboxPlaces,
  async perform(tool, call, use) {
    const code = own(use.scope.project.functions, tool.function)
    return code
      ? runCode(code, call, use)
      : { output: await BUILT_INS[tool.function as BuiltInName](call.args, use, call.files) }
  },
})
