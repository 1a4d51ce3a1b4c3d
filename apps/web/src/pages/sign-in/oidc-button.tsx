import { own } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { useSession } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'

const FAILURES: Record<string, string> = {
  signup_disabled: 'Nobody with that email address has been invited. Ask an admin for an invitation.',
  account_not_linked: 'The provider has not verified your email address. Verify it there, or ask an admin.',
  email_not_found: 'The provider did not give your email address. Ask an admin.',
  access_denied: 'The provider did not let you in.',
}

/** Leads through the OIDC provider, if there is one, to `path` or back to this page. */
export function OidcButton({ path }: { path?: string }) {
  const provider = useSession(({ session }) => session?.provider)
  const start = useMutation(trpc.session.startOidc.mutationOptions({ onSuccess: ({ url }) => location.assign(url) }))
  if (!provider) return null
  const here = new URL(location.href)
  const code = here.searchParams.get('error')
  for (const name of ['error', 'error_description']) here.searchParams.delete(name)
  const cameBack = code && (own(FAILURES, code) ?? 'The sign-in could not be finished. Try again, or ask an admin.')
  const failure = start.error ? errorMessage(start.error) : cameBack
  return (
    <>
      {failure && <Callout tone="danger">{failure}</Callout>}
      <Button loading={start.isPending} onClick={() => start.mutate({ path: path ?? here.pathname + here.search })}>
        Continue with {provider}
      </Button>
      <p className="flex items-center gap-3 text-muted text-sm before:flex-1 before:border-t after:flex-1 after:border-t">
        or
      </p>
    </>
  )
}
