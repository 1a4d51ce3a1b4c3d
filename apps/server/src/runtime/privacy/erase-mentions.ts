import type { Db } from '../../platform/database/database.ts'
import { sha256 } from '../../platform/sha256.ts'
import { type Customer, customerIdOf } from '../customers/customer-of.ts'

/** What stands between the words of a stored text, less the dots within an address. */
const BETWEEN_WORDS = /(?:\\.|[\s<>()[\]",;:]|\.(?![\p{L}\p{N}]))+\+?/u

/** A service's error may quote the address or number that it could not reach. */
function names({ profile: { email, phone } }: Customer, json: string): boolean {
  const words = json.toLowerCase().split(BETWEEN_WORDS)
  return [email, phone].some((address) => address && words.includes(address.toLowerCase()))
}

async function eraseFaults(db: Db, projectId: string, customer: Customer): Promise<void> {
  const { id: senderId } = customer.profile
  const faults = (await db.triggerFault.findMany({ where: { projectId } })).filter(
    ({ source, sender, reasonJson }) =>
      customerIdOf(projectId, 'channel', source, senderId) === customer.id &&
      (sender === sha256(senderId) || names(customer, reasonJson)),
  )
  await db.triggerFault.deleteMany({ where: { id: { in: faults.map(({ id }) => id) } } })
}

/** Only an alert is stored with its text. That of an approval or a takeover is read from the run when it is sent. */
async function eraseAlerts(db: Db, projectId: string, customer: Customer): Promise<void> {
  const stored = await db.notification.findMany({ where: { projectId, contentJson: { not: null } } })
  const alerts = stored.filter(({ contentJson }) => names(customer, contentJson ?? ''))
  await db.notification.deleteMany({ where: { id: { in: alerts.map(({ id }) => id) } } })
}

/** Deletes what is held on a customer outside their conversations. */
export async function eraseMentions(db: Db, projectId: string, customer: Customer): Promise<void> {
  const isOfService = customer.profile.kind === 'channel'
  const countedAs = isOfService ? customer.profile.id : customer.id
  await db.rateWindow.deleteMany({ where: { key: { startsWith: projectId, endsWith: ` ${countedAs}` } } })
  await db.upload.deleteMany({ where: { projectId, owner: customer.id } })
  if (!isOfService) return
  await eraseFaults(db, projectId, customer)
  await eraseAlerts(db, projectId, customer)
}
