import * as z from 'zod'
import { identifierSchema } from '../../document/names.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './variables-tool-kind.ts'

export const variablesToolSchema = z.strictObject({
  kind: z.literal('variables'),
  variables: z.array(identifierSchema),
  ...sharedToolKeys,
})

export type VariablesTool = z.infer<typeof variablesToolSchema>
