import type { HandoffTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<HandoffTool> = () => ({
  steer: async ({ agent, sticky = false }) => ({
    status: 'completed',
    output: `The conversation is now with ${agent}, who answers the user.`,
    writes: { handoff: { agent, sticky } },
  }),
})
