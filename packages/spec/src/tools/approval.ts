import * as z from 'zod'

const YEAR_SECONDS = 365 * 24 * 3600

const approvalRuleSchema = z.strictObject({
  when: z.string().max(10_000).optional(),
  timeoutSeconds: z.number().positive().max(YEAR_SECONDS).optional(),
})

export const approvalSchema = z.union([z.boolean(), approvalRuleSchema])

export type ApprovalRule = z.infer<typeof approvalRuleSchema>

/** A tool's approval in its long form, or undefined if it needs none. */
export function approvalRule({ approval }: { approval?: z.infer<typeof approvalSchema> }): ApprovalRule | undefined {
  return approval === true ? {} : approval || undefined
}
