import type { Secret } from '@baton/adapters'
import { HOST_RULE, hostsSchema, parseHost } from '@baton/spec'
import * as z from 'zod'
import type { Db } from '../../db/database.ts'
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

export class SecretService {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  async list() {
    const rows = await this.db.secret.findMany({ orderBy: { name: 'asc' } })
    return rows.map(({ name, hostsJson, updatedAt }) => ({
      name,
      hosts: JSON.parse(hostsJson) as string[],
      updatedAt: updatedAt.toISOString(),
    }))
  }

  /** For the toolbox alone. */
  async withValues(): Promise<Secret[]> {
    return (await this.db.secret.findMany()).map((row) => ({
      name: row.name,
      hosts: JSON.parse(row.hostsJson),
      value: this.box.open(row.sealedValue, bindingOf(row)),
    }))
  }

  async set(name: string, { value, hosts }: z.infer<typeof secretSchema>): Promise<void> {
    const hostsJson = JSON.stringify([...new Set(hosts.map(parseHost))])
    const data = { hostsJson, sealedValue: this.box.seal(value, bindingOf({ name, hostsJson })), updatedAt: new Date() }
    await this.db.secret.upsert({ where: { name }, create: { name, ...data }, update: data })
  }

  async delete(name: string): Promise<void> {
    await this.db.secret.deleteMany({ where: { name } })
  }
}
