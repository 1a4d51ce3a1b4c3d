import type { Secret } from '@baton/adapters'
import { BatonError, HOST_RULE, hostsSchema, parseHost, readJson, writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Access } from '../../access/access.ts'
import { type Actor, abilitiesOf, isAdmin, notABuilder, projectsWhere } from '../../access/actor.ts'
import type { Db } from '../../platform/database/database.ts'
import type { Prisma } from '../../platform/database/generated/client.ts'
import type { SecretBox } from '../../platform/secret-box/secret-box.ts'
import { projectNotFound } from '../projects/project-service.ts'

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

const PROJECT = { id: true, name: true } as const

/** Sealed to its hosts, so that changing them in the database does not send it elsewhere. */
const bindingOf = (row: { name: string; hostsJson: string }) => `secret ${row.name} ${row.hostsJson}`

/** Other projects may rely on a secret, so all but admins change only their own. */
const changeableBy = (actor: Actor, name: string) => ({ name, ownerId: isAdmin(actor) ? undefined : actor.id })

const notYours = (name: string) =>
  new BatonError(
    'forbidden',
    `Someone else added the secret "${name}". Ask them or an admin to change it or to give it to your project, or use another name.`,
  )

export class SecretService {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
    private readonly access: Access,
  ) {}

  /** Those that the actor may give, and those that one of their projects has. Only the former name other projects. */
  async list(actor: Actor) {
    const own = projectsWhere(actor, 'view')
    const rows = await this.db.secret.findMany({
      where: own && { OR: [{ ownerId: actor.id }, { grants: { some: { projectId: { in: own } } } }] },
      include: { grants: { select: { project: { select: PROJECT } }, orderBy: { project: { name: 'asc' } } } },
      orderBy: { name: 'asc' },
    })
    return rows.map(({ name, hostsJson, ownerId, updatedAt, grants }) => {
      const canChange = isAdmin(actor) || ownerId === actor.id
      return {
        name,
        hosts: readJson(hostsJson) as string[],
        canChange,
        projects: grants.map(({ project }) => project).filter(({ id }) => canChange || own?.includes(id)),
        updatedAt: updatedAt.toISOString(),
      }
    })
  }

  /** For `Grants` alone, which knows who may have which. */
  async withValues(where: Prisma.SecretWhereInput): Promise<Secret[]> {
    return (await this.db.secret.findMany({ where })).map((row) => ({
      name: row.name,
      hosts: readJson(row.hostsJson),
      value: this.box.open(row.sealedValue, bindingOf(row)),
    }))
  }

  /** The projects that have it keep it, and those of `giveTo` get it. */
  async set(actor: Actor, name: string, { value, hosts }: z.infer<typeof secretSchema>, giveTo: string[]) {
    await this.assertCanGiveTo(actor, giveTo)
    const parsedHosts = [...new Set(hosts.map(parseHost))]
    const hostsJson = writeJson(parsedHosts)
    const sealedValue = this.box.seal(value, bindingOf({ name, hostsJson }))
    const data = { hostsJson, sealedValue, ownerId: isAdmin(actor) ? null : actor.id, updatedAt: new Date() }
    const isNew = (await this.db.secret.createMany({ data: { name, ...data }, skipDuplicates: true })).count > 0
    if (!isNew) {
      if (isAdmin(actor) && giveTo.length > 0) await this.assertMeantForAll(name, giveTo)
      const { count } = await this.db.secret.updateMany({ where: changeableBy(actor, name), data })
      if (count === 0) throw notYours(name)
    }
    const detail = `For ${parsedHosts.join(', ')}`
    await this.access.audit(actor, { action: isNew ? 'secret.added' : 'secret.replaced', subject: name, detail })
    await this.share(actor, name, { giveTo, takeFrom: [] })
  }

  /** An admin who enters a value for some projects may not know that a builder has taken the name for another. */
  private async assertMeantForAll(name: string, projectIds: string[]): Promise<void> {
    const others = await this.db.secretGrant.findMany({
      where: { name, projectId: { notIn: projectIds }, secret: { ownerId: { not: null } } },
      select: { project: { select: { name: true } } },
    })
    if (others.length === 0) return
    const names = others.map(({ project }) => project.name).join(', ')
    throw new BatonError(
      'name-taken',
      `A builder has added ${name} for ${names}, which would get this value too. Choose another name, or name those projects as well.`,
    )
  }

  /** An owner gives a secret to projects that they build, and takes it from any. */
  async share(actor: Actor, name: string, { giveTo, takeFrom }: { giveTo: string[]; takeFrom: string[] }) {
    await this.assertChangeable(actor, name)
    await this.assertCanGiveTo(actor, giveTo)
    const audit = (action: `secret.${string}`, projectId: string) =>
      this.access.audit(actor, { action, subject: name, projectId })
    for (const projectId of takeFrom) {
      const { count } = await this.db.secretGrant.deleteMany({ where: { name, projectId } })
      if (count > 0) await audit('secret.taken-away', projectId)
    }
    for (const projectId of giveTo) {
      const { count } = await this.db.secretGrant.createMany({ data: { name, projectId }, skipDuplicates: true })
      if (count > 0) await audit('secret.given', projectId)
    }
  }

  /** Returns whether there was one. */
  async delete(actor: Actor, name: string): Promise<boolean> {
    const { count } = await this.db.secret.deleteMany({ where: changeableBy(actor, name) })
    if (count === 0 && (await this.db.secret.count({ where: { name } }))) throw notYours(name)
    return count > 0
  }

  async assertChangeable(actor: Actor, name: string): Promise<void> {
    if (await this.db.secret.count({ where: changeableBy(actor, name) })) return
    throw new BatonError('not-found', `You have no secret named "${name}". Only its owner or an admin can change one.`)
  }

  private async assertCanGiveTo(actor: Actor, projectIds: string[]): Promise<void> {
    if (projectIds.some((id) => !abilitiesOf(actor, id).includes('build'))) throw notABuilder()
    const found = await this.db.project.findMany({ where: { id: { in: projectIds } }, select: PROJECT })
    const gone = projectIds.find((id) => !found.some((project) => project.id === id))
    if (gone) throw projectNotFound({ id: gone })
  }
}
