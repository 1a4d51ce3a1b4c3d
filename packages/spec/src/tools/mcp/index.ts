import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { headersSchema } from '../../secrets/secret-ref.ts'
import { settingSchema } from '../../values/setting-schema.ts'
import { callKeys, sharedToolKeys } from '../tool-kind.ts'

export { mcpUrlFault } from './check-mcp-tool.ts'
export * from './mcp-tool-kind.ts'

export const mcpToolSchema = z.strictObject({
  kind: z.literal('mcp'),
  url: settingSchema.optional(),
  /** A name from the operator's file. A document never holds a command. */
  server: z.string().optional(),
  headers: headersSchema.optional(),
  /** Signs in with the OAuth settings that the server publishes. Baton keeps the client and its tokens. */
  signIn: z.boolean().optional(),
  ...sharedToolKeys,
  include: z.record(z.string().min(1), z.strictObject({ name: nameSchema.optional(), ...callKeys })).optional(),
})

export type McpTool = z.infer<typeof mcpToolSchema>
