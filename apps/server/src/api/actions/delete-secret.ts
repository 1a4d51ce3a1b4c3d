import type { Actor } from '../../access/actor.ts'
import type { Services } from '../wiring/services.ts'
import { describeUsers, type UsedBy, usersOf } from './users-of.ts'

/** Deletes a secret, and tells the caller and the audit log who used it. */
export async function deleteSecret(services: Services, actor: Actor, name: string): Promise<{ usedBy: UsedBy }> {
  const usedBy = await usersOf(services, 'secret', name)
  if (await services.secrets.delete(actor, name)) {
    await services.access.audit(actor, { action: 'secret.deleted', subject: name, detail: describeUsers(usedBy) })
  }
  return { usedBy }
}
