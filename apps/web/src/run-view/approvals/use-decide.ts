import { useMutation } from '@tanstack/react-query'
import { errorCode, errorMessage } from '../../base/api/error-message.ts'
import { queryClient, type RouterInputs, trpc, trpcClient } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'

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
