import * as z from 'zod'
import { sharedToolKeys } from '../tool-kind.ts'

export * from './remember-tool-kind.ts'

export const rememberToolSchema = z.strictObject({ kind: z.literal('remember'), ...sharedToolKeys })

export type RememberTool = z.infer<typeof rememberToolSchema>
