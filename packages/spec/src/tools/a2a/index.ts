import * as z from 'zod'

import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const a2aToolSchema = z.strictObject({ kind: z.literal('a2a'), url: z.string(), ...sharedToolKeys })

export type A2aTool = z.infer<typeof a2aToolSchema>

export const a2aToolKind: ToolKind<A2aTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,

  defaultDescription: (tool) => tool.url,
  parameters: () => NO_PARAMETERS,
}
