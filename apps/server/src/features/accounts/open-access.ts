import type { AddressRule } from '@baton/adapters'
import type { Logger } from 'pino'
import type { Db } from '../../db/database.ts'
import type { Address } from '../../http/listen.ts'
import { isLoopback } from '../../http/local-mode.ts'
import { repeat } from '../../repeat.ts'
import type { SecretBox } from '../secrets/secret-box.ts'
import { Access } from './access.ts'
import type { AccountSettings } from './account-settings.ts'
import { createAccounts } from './create-accounts.ts'

/** Chooses between local mode and accounts, and with that, which addresses outbound requests may reach. */
export async function openAccess(
  db: Db,
  box: SecretBox,
  settings: AccountSettings,
  address: Address | undefined,
  log: Logger,
): Promise<{ access: Access; addressRule?: AddressRule; stop?(): Promise<void> }> {
  if (settings.publicUrl || (address && !isLoopback(address.host))) {
    return { access: new Access(createAccounts(db, box, settings)), addressRule: settings.addressRule }
  }
  if (address) return { access: new Access() }

  // A worker cannot see where its servers listen, so it goes by whether anybody has an account.
  let hasPeople = false
  const look = async () => {
    hasPeople ||= (await db.user.count()) > 0
  }
  await look()
  return {
    access: new Access(),
    addressRule: (...target) => (hasPeople ? settings.addressRule(...target) : undefined),
    stop: repeat({ name: 'Looking for accounts', intervalMs: 2_000, log }, look),
  }
}
