import type { AddressRule } from '@baton/adapters'
import type { Logger } from 'pino'
import type { Db } from '../platform/database/database.ts'
import type { Address } from '../platform/http/listen.ts'
import { isLoopback } from '../platform/http/local-mode.ts'
import { repeat } from '../platform/repeat.ts'
import type { SecretBox } from '../platform/secret-box/secret-box.ts'
import { Access, type Accounts, createAccounts } from './access.ts'
import type { AccountSettings } from './account-settings.ts'

interface OpenedAccess {
  access: Access
  /** Unlike `access.hasAccounts`, this holds for a separate worker too, where it may change while the process runs. */
  isLocalMode(): boolean
  addressRule?: AddressRule
  stop?(): Promise<void>
}

/** Chooses between local mode and accounts, and with that, which addresses outbound requests may reach. */
export async function openAccess(
  db: Db,
  box: SecretBox,
  settings: AccountSettings,
  address: Address | undefined,
  log: Logger,
): Promise<OpenedAccess> {
  if (settings.publicUrl || (address && !isLoopback(address.host))) {
    const access = new Access(createAccounts(db, box, settings))
    return { access, isLocalMode: () => false, addressRule: settings.addressRule }
  }
  if (address) return { access: new Access(), isLocalMode: () => true }

  // A worker cannot see where its servers listen, so it goes by whether anybody has an account.
  let hasPeople = false
  const look = async () => {
    hasPeople ||= (await db.user.count()) > 0
  }
  await look()
  return {
    access: new Access(),
    isLocalMode: () => !hasPeople,
    addressRule: (...target) => (hasPeople ? settings.addressRule(...target) : undefined),
    stop: repeat({ name: 'Looking for accounts', intervalMs: 2_000, log }, look),
  }
}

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
