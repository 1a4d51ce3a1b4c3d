import type { VariablesTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<VariablesTool> = () => ({
  steer: async (_tool, variables) => ({
    status: 'completed',
    output: `Saved: ${Object.keys(variables).join(', ') || 'nothing'}.`,
    variables,
  }),
})
