import type { AgentTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<AgentTool> = () => ({
  steer: ({ agent, passContext = false, resultType }, args, step) =>
    step.delegate({ agent, task: args.task as string, passContext, resultType }),
})
