import { errorMessage } from '../base/api/error-message.ts'
import { ErrorState } from '../base/ui/error-state.tsx'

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
