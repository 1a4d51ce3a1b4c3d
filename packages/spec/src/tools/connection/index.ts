import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import type { ResourceKind } from '../../document/resources.ts'
import { DEFAULT_TIMEOUT_SECONDS, NO_PARAMETERS, sharedToolKeys, type ToolKind } from '../tool-kind.ts'

export const connectionToolSchema = z.strictObject({
  kind: z.literal('connection'),
  connection: nameSchema,
  operation: z.string(),
  ...sharedToolKeys,
})

export type ConnectionTool = z.infer<typeof connectionToolSchema>

export const connectionToolKind: ToolKind<ConnectionTool> = {
  defaults: {},
  timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
  uses: { section: 'connections', key: 'connection' },
  defaultDescription: (tool) => tool.connection,
  parameters: () => NO_PARAMETERS,
}

export const connectionSchema = z.strictObject({ description: z.string().optional() })

export type Connection = z.infer<typeof connectionSchema>

export const connectionKind: ResourceKind<Connection> = { noun: 'connection', check: () => [] }
