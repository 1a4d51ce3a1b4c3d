import { useMutation } from '@tanstack/react-query'
import { errorMessage } from '../../base/api/error-message.ts'
import { refreshSession } from '../../base/api/refresh-session.ts'
import { useSession, useUser } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Dialog, DialogBody } from '../../base/ui/dialog.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { fieldsOf } from '../../fields/form/fields-of.ts'
import { EntryPage } from './entry-page.tsx'
import { OidcButton } from './oidc-button.tsx'

function Credentials({ email }: { email?: string }) {
  const signIn = useMutation(trpc.session.signIn.mutationOptions({ gcTime: 0, onSuccess: refreshSession }))
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        const field = fieldsOf(event)
        if (!signIn.isPending) signIn.mutate({ email: field('email'), password: field('password') })
      }}
    >
      <OidcButton />
      <Field label="Email">
        <Input name="email" type="email" autoComplete="username" required autoFocus={!email} defaultValue={email} />
      </Field>
      <Field label="Password" hint="Forgotten? An admin can give you a reset link.">
        <Input name="password" type="password" autoComplete="current-password" required autoFocus={!!email} />
      </Field>
      {signIn.error && <Callout tone="danger">{errorMessage(signIn.error)}</Callout>}
      <Button type="submit" variant="primary" loading={signIn.isPending}>
        Sign in
      </Button>
    </form>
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
