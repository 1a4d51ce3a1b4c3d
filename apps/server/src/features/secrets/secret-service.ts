import type { Secret } from '@baton/adapters'
import { BatonError, HOST_RULE, hostsSchema, parseHost, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../db/database.ts'
import type { Access } from '../accounts/access.ts'
import { type Actor, isAdmin } from '../accounts/actor.ts'
import type { SecretBox } from './secret-box.ts'

export const secretSchema = z.strictObject({
  value: z
    .string()
    // A key that was copied with a line break after it would be refused in every header.
    .trim()
    .min(4, 'A secret has at least 4 characters, since it is masked wherever it appears.')
    .max(16_384, 'A secret has at most 16,384 characters.'),
  hosts: hostsSchema
    .min(1, `Name at least one host that it may be sent to. ${HOST_RULE}`)
    .describe('The only hosts that it may be sent to'),
})

/** Sealed to its hosts, so that changing them in the database does not send it elsewhere. */
const bindingOf = (row: { name: string; hostsJson: string }) => `secret ${row.name} ${row.hostsJson}`

/** Other projects may rely on a secret, so all but admins change only their own. */
const changeableBy = (actor: Actor, name: string) => ({ name, ownerId: isAdmin(actor) ? undefined : actor.id })

const notYours = (name: string) =>
  new BatonError(
    'forbidden',
    `Someone else added the secret "${name}". Ask an admin to change it, or use another name.`,
  )

export class SecretService {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
    private readonly access: Access,
  ) {}

  async list(actor: Actor) {
    const rows = await this.db.secret.findMany({ orderBy: { name: 'asc' } })
    return rows.map(({ name, hostsJson, ownerId, updatedAt }) => ({
      name,
      hosts: readJson(hostsJson) as string[],
      canChange: isAdmin(actor) || ownerId === actor.id,
      updatedAt: updatedAt.toISOString(),
    }))
  }

  async valueOfSecret(name: string): Promise<string | undefined> {
    const row = await this.db.secret.findUnique({ where: { name } })
    return row ? this.box.open(row.sealedValue, bindingOf(row)) : undefined
  }

  /** For the toolbox alone. */
  async withValues(): Promise<Secret[]> {
    return (await this.db.secret.findMany()).map((row) => ({
      name: row.name,
      hosts: readJson(row.hostsJson),
      value: this.box.open(row.sealedValue, bindingOf(row)),
    }))
  }

  async set(actor: Actor, name: string, { value, hosts }: z.infer<typeof secretSchema>): Promise<void> {
    const parsedHosts = [...new Set(hosts.map(parseHost))]
    const hostsJson = writeJson(parsedHosts)
    const sealedValue = this.box.seal(value, bindingOf({ name, hostsJson }))
    const data = { hostsJson, sealedValue, ownerId: isAdmin(actor) ? null : actor.id, updatedAt: new Date() }
    const isNew = (await this.db.secret.createMany({ data: { name, ...data }, skipDuplicates: true })).count > 0
    if (!isNew) {
      const { count } = await this.db.secret.updateMany({ where: changeableBy(actor, name), data })
      if (count === 0) throw notYours(name)
    }
    const detail = `For ${parsedHosts.join(', ')}`
    await this.access.audit(actor, { action: isNew ? 'secret.added' : 'secret.replaced', subject: name, detail })
  }

  async delete(actor: Actor, name: string): Promise<void> {
    const { count } = await this.db.secret.deleteMany({ where: changeableBy(actor, name) })
    if (count > 0) await this.access.audit(actor, { action: 'secret.deleted', subject: name })
    else if (await this.db.secret.count({ where: { name } })) throw notYours(name)
  }
}
