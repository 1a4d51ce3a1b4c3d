import type { Db } from '../platform/database/database.ts'
import type { SecretBox } from '../platform/secret-box/secret-box.ts'
import type { AccountSettings } from './account-settings.ts'
import { ApiKeys } from './api-keys.ts'
import { AuditLog } from './audit-log.ts'
import { OneTimeLinks } from './one-time-links.ts'
import { People } from './people.ts'
import { Sessions } from './sessions.ts'

/** What accounts mode adds. */
export function createAccounts(db: Db, box: SecretBox, settings: AccountSettings) {
  const audit = new AuditLog(db)
  const links = new OneTimeLinks(db, box)
  return {
    settings,
    audit,
    links,
    people: new People(db, links, audit),
    keys: new ApiKeys(db, audit),
    sessions: new Sessions(db, box.derive('sessions'), settings),
  }
}

export type Accounts = ReturnType<typeof createAccounts>
