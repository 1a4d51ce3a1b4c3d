import { type ApprovalSpan, admitsApprover } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import type { MouseEvent } from 'react'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { useRole, useUser } from '../../base/api/session.ts'
import { queryClient, type RouterInputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'

/** Sends decisions in order. A run's cards then change because its log does. */
export function useDecide() {
  return useMutation({
    async mutationFn(decisions: RouterInputs['approvals']['decide'][]) {
      for (const decision of decisions) {
        try {
          await trpcClient.approvals.decide.mutate(decision)
        } catch (error) {
          if (errorCode(error) !== 'already-decided') throw error
          // The card is about to go, and an error inside it would go too.
          toast.warning(errorMessage(error))
        }
      }
    },
    onSettled: () => void queryClient.invalidateQueries(trpc.approvals.pathFilter()),
  })
}

/** After a click, another card or button takes the place of this one. The rest of a double click must not decide it. */
export function ignoreRepeatedClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target instanceof Element && event.target.closest('button'))) return
  event.preventDefault()
  event.stopPropagation()
}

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
