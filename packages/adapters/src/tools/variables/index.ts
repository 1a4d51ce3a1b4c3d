import type { VariablesTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

/** Models fill an optional argument with a blank when they have nothing to say, which must not erase what is stored. */
const isBlank = (value: unknown) => typeof value === 'string' && !/[^\s\p{Cf}]/u.test(value)

export const createAdapter: CreateAdapter<VariablesTool> = () => ({
  async steer(_tool, args) {
    const blanks = Object.keys(args).filter((name) => isBlank(args[name]))
    const variables = Object.fromEntries(Object.entries(args).filter(([name]) => !blanks.includes(name)))
    const saved = `Saved: ${Object.keys(variables).join(', ') || 'nothing'}.`
    const output = blanks.length > 0 ? `${saved} Blank, and so left unchanged: ${blanks.join(', ')}.` : saved
    return { status: 'completed', output, variables }
  },
})
