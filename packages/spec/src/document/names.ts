import * as z from 'zod'
import { IDENTIFIER_RULE, NAME_IS_RESERVED, NAME_RULE } from './name-rules.ts'

/** The name of a project, agent, definition, tool, trigger or provider. */
export const nameSchema = z.string().regex(NAME_RULE.shape, NAME_RULE.text)

/** The name of something that expressions refer to, such as a parameter. */
export const identifierSchema = z
  .string()
  .regex(IDENTIFIER_RULE.shape, IDENTIFIER_RULE.text)
  .refine((name) => !IDENTIFIER_RULE.reserved?.has(name), NAME_IS_RESERVED)
