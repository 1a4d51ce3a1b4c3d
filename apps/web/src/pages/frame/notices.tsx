import { CircleAlert } from 'lucide-react'
import { useState } from 'react'
import { onDemand, useHasLoadFailed, useIsInUse } from '../../base/browser/on-demand.ts'
import { Button } from '../../base/ui/button.tsx'
import { useWaitingToasts } from '../../base/ui/toast.tsx'

const Toaster = onDemand(() => import('../../base/ui/toaster.tsx'), 'Toaster')

/** A browser may remember a failed import until the page is reloaded. The user chooses when. */
function LoadFailure() {
  return (
    <div
      role="alert"
      className="pointer-events-auto fixed inset-x-4 bottom-16 z-50 mx-auto flex max-w-md items-center gap-2.5 rounded-lg border bg-raised px-3 py-2.5 shadow-popover"
    >
      <CircleAlert aria-hidden className="size-4 shrink-0 text-danger" />
      <div className="flex-1">
        <p>Part of this page could not be loaded.</p>
        <p className="text-muted text-sm">Check that Baton is running, and reload. Your edits are kept.</p>
      </div>
      <Button size="sm" onClick={() => location.reload()}>
        Reload
      </Button>
    </div>
  )
}

/** What floats above every page. */
export function Notices() {
  const isInUse = useIsInUse()
  const isAwaited = useWaitingToasts((waiting) => waiting.length > 0)
  const [isWanted, setWanted] = useState(false)
  if ((isInUse || isAwaited) && !isWanted) setWanted(true)
  return (
    <>
      {isWanted && <Toaster />}
      {useHasLoadFailed() && <LoadFailure />}
    </>
  )
}
