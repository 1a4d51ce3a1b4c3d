import type { Accounts } from './create-accounts.ts'

/** What the operator is told when a server with accounts starts: the link that lets an admin in, if one is needed. */
export async function startUpNotice({ links, people, settings }: Accounts, listeningAt: string): Promise<string> {
  const origin = settings.publicUrl ?? listeningAt.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//localhost:')
  if (await links.needsSetUp()) {
    return `Accounts are on. Open this link within a day to become the first admin:\n${origin}${links.forSetUp()}`
  }
  const { resetEmail } = settings
  if (!resetEmail) return `Accounts are on. Sign in at ${origin}`
  const person = (await people.list()).find(({ email }) => email === resetEmail)
  if (!person) return `BATON_RESET_PASSWORD is ${resetEmail}, but nobody here has that address.`
  const { path } = await people.issueLink({ kind: 'local', id: '', name: 'BATON_RESET_PASSWORD' }, person.id)
  return `Open this link to set a password for ${resetEmail}, then unset BATON_RESET_PASSWORD:\n${origin}${path}`
}
