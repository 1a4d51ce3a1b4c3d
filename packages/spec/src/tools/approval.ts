import * as z from 'zod'

const YEAR_SECONDS = 365 * 24 * 3600

const approverSchema = z.email('An approver is named by their email address, such as ada@example.com.').max(254)

const approvalRuleSchema = z.strictObject({
  /** The headline that people see, with placeholders such as `{{ args.amount }}`. */
  summary: z.string().max(10_000).optional(),
  /** Spares the calls that only read, such as an MCP server's tools that it marks read-only. */
  writesOnly: z.boolean().optional(),
  when: z.string().max(10_000).optional(),
  timeoutSeconds: z.number().positive().max(YEAR_SECONDS).optional(),
  approvers: z.array(approverSchema).min(1, 'Name at least one approver, or leave the list out.').max(100).optional(),
})

export const approvalSchema = z.union([z.boolean(), approvalRuleSchema])

export type ApprovalRule = z.infer<typeof approvalRuleSchema>

/** Whether a call that names these approvers, or none, is open to this person. A key has no address. */
export const admitsApprover = (approvers: string[] | undefined, email: string | undefined): boolean =>
  !approvers || approvers.some((approver) => approver.toLowerCase() === email)
