import type { Services } from '../../services.ts'
import type { Actor } from '../accounts/actor.ts'
import { describeUsers, type UsedBy, usersOf } from '../grants/users-of.ts'

/** Deletes a secret, and tells the caller and the audit log who used it. */
export async function deleteSecret(services: Services, actor: Actor, name: string): Promise<{ usedBy: UsedBy }> {
  const usedBy = await usersOf(services, 'secret', name)
  if (await services.secrets.delete(actor, name)) {
    await services.access.audit(actor, { action: 'secret.deleted', subject: name, detail: describeUsers(usedBy) })
  }
  return { usedBy }
}
