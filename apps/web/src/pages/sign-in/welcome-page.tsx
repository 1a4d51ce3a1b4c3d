import { useQuery } from '@tanstack/react-query'
import { useEffect, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { type RouterOutputs, trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { NewPasswordField } from '../../fields/form/new-password-field.tsx'
import { PageForm } from '../../fields/form/page-form.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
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

function Welcome({ token, kind, user }: RouterOutputs['session']['readLink'] & { token: string }) {
  const { submit, ...words } = WORDS[kind]
  const form = useRequestForm({
    initial: { name: (kind === 'reset' && user?.name) || '', email: user?.email ?? '', password: '' },
    async send(values) {
      await trpcClient.session.redeemLink.mutate({ token, ...values })
      location.replace('/')
      // The link is used up, so the form stays busy until the next page has loaded.
      await new Promise(() => {})
    },
  })
  return (
    <EntryPage {...words}>
      <PageForm form={form} submitLabel={submit} className="gap-4">
        {kind === 'invitation' && <OidcButton path="/" />}
        <TextField
          binding={form.field('name')}
          label="Your name"
          input={{ name: 'name', autoComplete: 'name', required: true, autoFocus: true }}
        />
        <TextField
          binding={form.field('email')}
          label="Email"
          input={{ name: 'email', type: 'email', autoComplete: 'username', required: true, readOnly: !!user }}
        />
        <NewPasswordField binding={form.field('password')} label="Password" />
      </PageForm>
    </EntryPage>
  )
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
  if (link.error) {
    return (
      <EntryPage title="This link does not work" description={errorMessage(link.error)}>
        <Button asChild variant="primary">
          <a href="/">Go to Baton</a>
        </Button>
      </EntryPage>
    )
  }
  return link.data && <Welcome key={token} token={token} {...link.data} />
}
