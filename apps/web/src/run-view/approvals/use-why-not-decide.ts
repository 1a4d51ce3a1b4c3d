import { type ApprovalSpan, admitsApprover } from '@baton/spec'
import { useRole, useUser } from '../../base/api/session.ts'
import { useProjectId } from '../../editor/document/document-store.ts'

/** Why the user cannot decide all of these, if they cannot. They are the open project's, unless another is given. */
export function useWhyNotDecide(approvals: ApprovalSpan[], projectId?: string): string | undefined {
  const openId = useProjectId()
  const role = useRole(projectId ?? openId)
  const user = useUser()
  if (!user) return undefined
  const closed = approvals.find(({ approvers }) => !admitsApprover(approvers, user.email))
  if (closed) return `Only ${closed.approvers?.join(' or ')} can decide this.`
  return role === 'viewer' ? 'An approver or a builder decides this.' : undefined
}
