import { errorMessage } from '../base/api/error-message.ts'
import { ErrorState } from '../base/ui/error-state.tsx'
import { Spinner } from '../base/ui/spinner.tsx'
import { NotFound } from './frame/not-found.tsx'

/** Trying again reloads, which also cures the usual cause: a tab that outlived an upgrade and asks for old code. */
export function ErrorPage({ error }: { error: unknown }) {
  return (
    <ErrorState
      title="This page could not be shown"
      message={errorMessage(error)}
      onRetry={() => location.reload()}
      className="h-full flex-1"
    />
  )
}

export function PendingPage() {
  return (
    <div className="grid h-full flex-1 place-items-center text-muted">
      <Spinner label="Loading" className="size-5" />
    </div>
  )
}

export function NotFoundPage() {
  return (
    <NotFound
      what="Page"
      title="There is no page at this address"
      description="The link may be mistyped or out of date."
    />
  )
}
