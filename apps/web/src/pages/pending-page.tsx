import { Spinner } from '../base/ui/spinner.tsx'

export function PendingPage() {
  return (
    <div className="grid h-full flex-1 place-items-center text-muted">
      <Spinner label="Loading" className="size-5" />
    </div>
  )
}
