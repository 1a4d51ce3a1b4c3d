import type { AgentTool, RunFile } from '@baton/spec'
import { failureOf } from '../failure-of.ts'
import { passedFiles } from '../sent-files.ts'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<AgentTool> = () => ({
  async steer({ agent, passContext = false, resultType }, args, step) {
    let files: RunFile[]
    try {
      files = passedFiles(args, step.files)
    } catch (error) {
      return { status: 'failed', error: failureOf(error) }
    }
    return step.delegate({ agent, task: args.task as string, files, passContext, resultType })
  },
})
