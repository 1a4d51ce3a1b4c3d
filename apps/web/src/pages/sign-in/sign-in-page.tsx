import { refreshSession } from '../../base/api/refresh-session.ts'
import { useSession, useUser } from '../../base/api/session.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Dialog, DialogBody } from '../../base/ui/dialog.tsx'
import { PageForm } from '../../fields/form/page-form.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import { useRequestForm } from '../../fields/form/use-request-form.ts'
import { EntryPage } from './entry-page.tsx'
import { OidcButton } from './oidc-button.tsx'

function Credentials({ email = '' }: { email?: string }) {
  const form = useRequestForm({
    initial: { email, password: '' },
    send: (credentials) => trpcClient.session.signIn.mutate(credentials).then(refreshSession),
  })
  return (
    <PageForm form={form} submitLabel="Sign in" className="gap-4">
      <OidcButton />
      <TextField
        binding={form.field('email')}
        label="Email"
        input={{ name: 'email', type: 'email', autoComplete: 'username', required: true, autoFocus: !email }}
      />
      <TextField
        binding={form.field('password')}
        label="Password"
        hint="Forgotten? An admin can give you a reset link."
        input={{
          name: 'password',
          type: 'password',
          autoComplete: 'current-password',
          required: true,
          autoFocus: !!email,
        }}
      />
    </PageForm>
  )
}

export function SignInPage() {
  if (useSession(({ session }) => session?.needsSetUp)) {
    const description =
      'Open the link that Baton printed when it started. It is in the terminal, or in the log of its container.'
    return <EntryPage title="Baton has no admin yet" description={description} />
  }
  return (
    <EntryPage title="Sign in">
      <Credentials />
    </EntryPage>
  )
}

/** Over the page, which keeps whatever was being edited. Closing it gives that page up. */
export function SignInAgain() {
  const email = useUser()?.email
  return (
    <Dialog
      size="sm"
      title="Your session has ended"
      description="Sign in to go on. Your edits are kept."
      onOpenChange={() => location.reload()}
    >
      <DialogBody className="pb-5">
        <Credentials email={email} />
      </DialogBody>
    </Dialog>
  )
}
