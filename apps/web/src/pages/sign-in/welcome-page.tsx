import { useMutation, useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpc, trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { fieldsOf } from '../../fields/form/fields-of.ts'
import { NewPasswordField } from '../../fields/form/new-password-field.tsx'
import { EntryPage } from './entry-page.tsx'
import { OidcButton } from './oidc-button.tsx'

const WORDS = {
  'set-up': {
    title: 'Set up Baton',
    description: 'You will be its first admin, and can then invite others.',
    submit: 'Create account',
  },
  invitation: { title: 'Join Baton', description: 'You have been invited to this team.', submit: 'Join' },
  reset: { title: 'Choose a new password', description: 'This signs you out everywhere else.', submit: 'Set password' },
}

/** Where a one-time link leads: the first admin's, an invitation, or a reset. */
export function WelcomePage() {
  const [token, setToken] = useState(location.hash.slice(1))
  // Another link that is pasted into this tab differs only in its fragment, and so loads nothing.
  useEffect(() => {
    const follow = () => setToken(location.hash.slice(1))
    addEventListener('hashchange', follow)
    return () => removeEventListener('hashchange', follow)
  }, [])
  const link = useQuery({
    queryKey: ['link', token],
    queryFn: () => trpcClient.session.readLink.mutate({ token }),
    staleTime: Infinity,
  })
  const redeem = useMutation(trpc.session.redeemLink.mutationOptions({ onSuccess: () => location.replace('/') }))
  if (link.error) {
    return (
      <EntryPage title="This link does not work" description={errorMessage(link.error)}>
        <Button asChild variant="primary">
          <a href="/">Go to Baton</a>
        </Button>
      </EntryPage>
    )
  }
  if (!link.data) return null
  const { kind, user } = link.data
  const { submit, ...words } = WORDS[kind]
  const isBusy = redeem.isPending || redeem.isSuccess
  return (
    <EntryPage {...words}>
      <form
        key={token}
        className="flex flex-col gap-4"
        onSubmit={(event) => {
          const field = fieldsOf(event)
          if (!isBusy) redeem.mutate({ token, name: field('name'), email: field('email'), password: field('password') })
        }}
      >
        {kind === 'invitation' && <OidcButton path="/" />}
        <Field label="Your name">
          <Input name="name" autoComplete="name" required autoFocus defaultValue={kind === 'reset' ? user?.name : ''} />
        </Field>
        <Field label="Email">
          <Input
            name="email"
            type="email"
            autoComplete="username"
            required
            readOnly={!!user}
            defaultValue={user?.email}
          />
        </Field>
        <NewPasswordField label="Password" />
        {redeem.error && <Callout tone="danger">{errorMessage(redeem.error)}</Callout>}
        <Button type="submit" variant="primary" loading={isBusy}>
          {submit}
        </Button>
      </form>
    </EntryPage>
  )
}
