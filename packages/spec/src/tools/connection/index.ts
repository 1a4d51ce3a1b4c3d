import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './connection-schema.ts'
export * from './connection-tool-kind.ts'
export { holdsPassword } from './database-url-fault.ts'
export * from './http-arguments.ts'
export * from './read-sql.ts'
export * from './record-fields.ts'
export * from './summarize-operation.ts'
export * from './supplied-arguments.ts'
export * from './with-default-hosts.ts'

export const connectionToolSchema = z.strictObject({
  kind: z.literal('connection'),
  connection: nameSchema,
  operation: nameSchema,
  ...sharedToolKeys,
})

export type ConnectionTool = z.infer<typeof connectionToolSchema>
