import * as z from 'zod'
import { identifierSchema } from '../document/names.ts'

export const VARIABLE_TYPES = ['string', 'number', 'boolean', 'object', 'array'] as const

export const variableSchema = z.strictObject({
  id: identifierSchema.optional(),
  type: z.enum(VARIABLE_TYPES),
  default: z.unknown().optional(),
  description: z.string().optional(),
  readOnly: z.boolean().optional(),
})

export type Variable = z.infer<typeof variableSchema>
