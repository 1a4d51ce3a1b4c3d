import * as z from 'zod'
import { nameSchema } from '../../document/names.ts'
import { codeKeys } from '../custom/code.ts'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './built-ins.ts'
export * from './function-tool-kind.ts'

export const functionSchema = z.strictObject({ description: z.string().optional(), ...codeKeys })

export const functionToolSchema = z.strictObject({
  kind: z.literal('function'),
  function: nameSchema,
  ...sharedToolKeys,
})

export type SharedFunction = z.infer<typeof functionSchema>
export type FunctionTool = z.infer<typeof functionToolSchema>
