import type { ToolKind } from '../tool-kind.ts'
import type { RememberTool } from './index.ts'

/** For one customer. */
export const FACT_LIMITS = { count: 50, chars: 300 }

export const rememberToolKind: ToolKind<RememberTool> = {
  defaults: {},
  timeoutSeconds: undefined,
  keepsFacts: true,
  explainsItself: true,
  reach: () => 'inside',
  signsIn: () => false,
  defaultDescription: () =>
    'Saves a lasting fact about this customer for later conversations, such as a preference. Also corrects or forgets a saved one. Never save passwords or payment details.',
  parameters: () => ({
    type: 'object',
    properties: {
      fact: { type: 'string', description: 'One short sentence that makes sense by itself' },
      replaces: { type: 'string', description: 'The exact words of a saved fact that this one corrects' },
      action: { type: 'string', enum: ['save', 'forget'], description: 'To forget, give the exact words in `fact`' },
    },
    required: ['fact'],
    additionalProperties: false,
  }),
}
