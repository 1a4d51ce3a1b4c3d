import * as z from 'zod'
import { sharedToolKeys } from '../tool-kind.ts'
import { codeKeys } from './code.ts'

export type { Code } from './code.ts'
export * from './custom-tool-kind.ts'

export const customToolSchema = z.strictObject({ kind: z.literal('custom'), ...sharedToolKeys, ...codeKeys })

export type CustomTool = z.infer<typeof customToolSchema>
