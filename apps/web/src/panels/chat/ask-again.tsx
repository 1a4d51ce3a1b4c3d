import type { Project } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { RotateCw } from 'lucide-react'
import { useDeferredValue, useMemo } from 'react'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useRunValue } from '../../run-view/feed/use-run.ts'
import { runsDifferently } from './runs-differently.ts'

interface AskAgainProps {
  runId: string
  /** A run that never began has nothing to fork from, and has left nothing to forget. */
  onAsk: (hasBegun: boolean) => void
}

/** Offers to ask a run's question again, once the draft is no longer what it ran on. */
export function AskAgain({ runId, onAsk }: AskAgainProps) {
  const options = { staleTime: Number.POSITIVE_INFINITY, gcTime: 0 }
  const then = useQuery(trpc.runs.document.queryOptions({ runId }, options)).data as Project | undefined
  const draft = useDeferredValue(useDocument((project) => project))
  const hasChanged = useMemo(() => then && runsDifferently(draft, then), [draft, then])
  const hasBegun = useRunValue(runId, ({ log }) => log && log.state.spans.size > 0)
  if (!hasChanged || hasBegun === undefined) return null
  return (
    <div className="flex animate-appear items-center gap-2 rounded-lg bg-accent-soft py-1.5 ps-2.5 pe-1.5">
      <p role="status" className="flex-1 text-sm">
        The draft has changed.
      </p>
      <Button size="sm" variant="primary" onClick={() => onAsk(hasBegun)}>
        <RotateCw /> Ask again
      </Button>
    </div>
  )
}
