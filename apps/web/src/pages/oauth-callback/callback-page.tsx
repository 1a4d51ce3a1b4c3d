import { useQuery } from '@tanstack/react-query'
import { CircleAlert, CircleCheck } from 'lucide-react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { parseSearch } from '../../base/browser/search-params.ts'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { Button } from '../../base/ui/button.tsx'
import { EmptyState } from '../../base/ui/empty-state.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { openSignInChannel } from '../../fields/oauth/sign-in-channel.ts'

async function finish() {
  const connected = await trpcClient.oauth.finish.mutate(parseSearch(location.search))
  openSignInChannel().postMessage('connected')
  window.close()
  return connected
}

/** Where a service sends a person back to. The window closes itself on success, where the browser lets it. */
export function CallbackPage() {
  usePageTitle('Sign-in')
  // A query that is never repeated, since a code can be used once and an effect may run twice.
  const { data, error } = useQuery({
    queryKey: ['oauth-callback'],
    queryFn: finish,
    retry: false,
    staleTime: 'static',
    refetchOnWindowFocus: false,
  })
  const close = <Button onClick={() => window.close()}>Close this window</Button>
  return (
    <main aria-live="polite" className="grid h-full place-items-center bg-canvas">
      <h1 className="sr-only">Sign-in</h1>
      {data && (
        <EmptyState
          icon={<CircleCheck />}
          title="Connected"
          description={`Baton can now call ${data.hosts.join(', ')} as you.`}
          action={close}
        />
      )}
      {error && (
        <EmptyState icon={<CircleAlert />} title="Not connected" description={errorMessage(error)} action={close} />
      )}
      {!data && !error && <EmptyState icon={<Spinner />} title="Connecting…" />}
    </main>
  )
}
