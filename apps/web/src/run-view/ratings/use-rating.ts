import type { Rating } from '@baton/spec'
import { useMutation, useQuery } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { toast } from '../../base/ui/toast.tsx'

/** Mutations in this scope take turns, so a test is made only once the comment before it is stored. */
export const ratingScope = (runId: string) => ({ id: `rating ${runId}` })

/** A run's rating, with one that is on its way in place of the stored one. `rate(undefined)` takes it back. */
export function useRating(runId: string) {
  const query = trpc.runs.rating.queryOptions({ runId })
  const { data: stored } = useQuery(query)
  const { mutate, isPending, variables } = useMutation(
    trpc.runs.rate.mutationOptions({
      scope: ratingScope(runId),
      onSuccess(rating) {
        queryClient.setQueryData(query.queryKey, rating)
        void queryClient.invalidateQueries(trpc.runs.list.pathFilter())
      },
      onError: (error) => toast.error(`The rating was not saved. ${errorMessage(error)}`),
    }),
  )
  const sent = variables?.rating ? { rating: variables.rating, comment: variables.comment ?? undefined } : undefined
  return {
    rating: isPending ? sent : (stored ?? undefined),
    rate: (rating: Rating | undefined) => mutate({ runId, rating: null, ...rating }),
  }
}

export type RunRating = ReturnType<typeof useRating>
