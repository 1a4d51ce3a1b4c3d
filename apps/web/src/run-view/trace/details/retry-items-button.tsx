import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../../base/api/error-message.ts'
import { queryClient, trpc, trpcClient } from '../../../base/api/trpc.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { flushDocument } from '../../../editor/document/document-store.ts'
import { useMergeSearch } from '../../../editor/view/builder-view.ts'

/** Runs a run's failed items again, and shows the new run in its place. */
export function RetryItemsButton({ runId }: { runId: string }) {
  const mergeSearch = useMergeSearch()
  const retry = useMutation({
    async mutationFn() {
      await flushDocument()
      const { id } = await trpcClient.runs.retry.mutate({ runId })
      await queryClient.invalidateQueries(trpc.conversations.pathFilter())
      await mergeSearch({ run: id })
    },
  })
  return (
    <>
      <Button size="sm" className="self-start" loading={retry.isPending} onClick={() => retry.mutate()}>
        Retry failed items
      </Button>
      {retry.error && <Callout tone="danger">{errorMessage(retry.error)}</Callout>}
    </>
  )
}
