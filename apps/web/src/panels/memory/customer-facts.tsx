import { useMutation, useQuery } from '@tanstack/react-query'
import { X } from 'lucide-react'
import { useId, useRef, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { queryClient, trpc } from '../../base/api/trpc.ts'
import { countOf } from '../../base/format/count-of.ts'
import { formatMoment } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { ConfirmDialog } from '../../base/ui/confirm-dialog.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { useRemembers } from './use-remembers.ts'

/** An agent may save more while they are on show. */
const REFRESH_MS = 5000

interface CustomerFactsProps {
  /** Without one, the facts are those of Agent Chat. */
  customerId?: string
  title: string
  className?: string
}

/** What the `remember` tool has kept on one customer. It shows nothing if there is neither a fact nor such a tool. */
export function CustomerFacts({ customerId, title, className = '' }: CustomerFactsProps) {
  const owner = { projectId: useProjectId(), customerId }
  const query = trpc.facts.list.queryOptions(owner, { gcTime: 0, refetchInterval: REFRESH_MS })
  const { data: facts, error } = useQuery(query)
  const [isConfirming, setConfirming] = useState(false)
  const heading = useRef<HTMLHeadingElement>(null)
  const remembers = useRemembers()
  const titleId = useId()
  const erase = useMutation(
    trpc.facts.erase.mutationOptions({
      onSuccess(left) {
        queryClient.setQueryData(query.queryKey, left)
        setConfirming(false)
        // The button that had the focus is gone.
        heading.current?.focus()
      },
    }),
  )
  const fault = error ?? (isConfirming ? null : erase.error)
  if (!remembers && !facts?.length) return null

  return (
    <section aria-labelledby={titleId} className={`flex flex-col gap-1.5 ${className}`}>
      <div className="flex items-baseline justify-between gap-2">
        <h3 id={titleId} ref={heading} tabIndex={-1} className="font-semibold outline-none">
          {title}
        </h3>
        {!!facts?.length && (
          <ForBuilders>
            <Button variant="link" size="sm" onClick={() => setConfirming(true)}>
              Forget all
            </Button>
          </ForBuilders>
        )}
      </div>
      {!facts && !error && <Spinner label="Loading the facts" />}
      {facts?.length === 0 && <p className="text-muted text-sm">Nothing so far.</p>}
      <ul className="-me-1.5 empty:hidden">
        {facts?.map(({ id, text, savedAt }) => (
          <li key={id} className="flex items-start justify-between gap-1">
            <bdi title={`Saved ${formatMoment(savedAt)}`} className="wrap-anywhere min-w-0 py-1 text-sm">
              {text}
            </bdi>
            <ForBuilders>
              <IconButton size="xs" label={`Forget: ${text}`} onClick={() => erase.mutate({ ...owner, id })}>
                <X />
              </IconButton>
            </ForBuilders>
          </li>
        ))}
      </ul>
      {fault && <Callout tone="danger">{errorMessage(fault)}</Callout>}
      <ConfirmDialog
        open={isConfirming}
        onOpenChange={setConfirming}
        title={`Forget ${countOf(facts?.length ?? 0, 'fact')}?`}
        description="No agent is shown them again. The conversations stay as they are. This cannot be undone."
        confirmLabel="Forget All"
        mutation={erase}
        onConfirm={() => erase.mutate(owner)}
      />
    </section>
  )
}
