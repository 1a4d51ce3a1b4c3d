import type { ToolKind } from '../tool-kind.ts'
import type { EscalateTool } from './index.ts'

export const DEFAULT_WAIT_SECONDS = 900
export const MAX_WAIT_DAYS = 30

export const escalateToolKind: ToolKind<EscalateTool> = {
  defaults: { waitSeconds: DEFAULT_WAIT_SECONDS },
  timeoutSeconds: undefined,
  asksForPerson: true,
  explainsItself: true,
  isRead: () => true,
  reach: () => 'inside',
  signsIn: () => false,
  defaultDescription: () =>
    'Asks for a person, a human operator, to take over from you. Call it when the user wants one, or when you cannot help.',
  parameters: () => ({
    type: 'object',
    properties: {
      summary: { type: 'string', description: 'For that person: what the user needs, and what has been done so far.' },
    },
    required: ['summary'],
  }),
}
