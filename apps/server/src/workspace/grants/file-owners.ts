import { attachmentsOfTests, type Project, pinnedFiles } from '@baton/spec'
import { type Actor, projectsWhere } from '../../access/actor.ts'
import type { Db } from '../../platform/database/database.ts'

/** Who may read a file, and so give it to a project. Knowing its hash counts for nothing. */
export class FileOwners {
  constructor(private readonly db: Db) {}

  async noteUpload(actor: Actor, sha256: string): Promise<void> {
    await this.db.fileOwner.createMany({ data: { sha256, ownerId: actor.id }, skipDuplicates: true })
  }

  /** Those of the stored files that the actor has uploaded, or that one of their projects has. An admin reads all but conversations' files. */
  async readableBy(actor: Actor, hashes: string[]): Promise<string[]> {
    const own = projectsWhere(actor, 'view')
    const OR = own && [{ owners: { some: { ownerId: actor.id } } }, { grants: { some: { projectId: { in: own } } } }]
    const where = { sha256: { in: hashes }, usedAt: { not: null }, OR }
    const rows = await this.db.storedFile.findMany({ where, select: { sha256: true } })
    return rows.map(({ sha256 }) => sha256)
  }

  /** Gives the project those of the files that the actor may read. */
  async give(actor: Actor, projectId: string, hashes: string[]): Promise<void> {
    if (hashes.length === 0) return
    const data = (await this.readableBy(actor, hashes)).map((sha256) => ({ projectId, sha256 }))
    await this.db.fileGrant.createMany({ data, skipDuplicates: true })
  }

  /** Only the files that this very save adds are given. Otherwise a builder could pin a hash, and wait for an admin's next edit. */
  async giveNewlyPinned(actor: Actor, projectId: string, before: Project | undefined, after: Project): Promise<void> {
    const known = new Set(before && pinnedFiles(before).map(({ sha256 }) => sha256))
    const added = pinnedFiles(after).flatMap(({ sha256 }) => (known.has(sha256) ? [] : sha256))
    await this.give(actor, projectId, added)
    const ofTests = attachmentsOfTests(after).flatMap(({ sha256 }) => (known.has(sha256) ? [] : sha256))
    if (ofTests.length > 0) await this.giveFromConversations(projectId, ofTests)
  }

  /** For Save as test. Whoever can edit a project can read its conversations, and no other's count. */
  private async giveFromConversations(projectId: string, hashes: string[]): Promise<void> {
    await this.db.$executeRaw`
      WITH kept AS (
        UPDATE "StoredFile" f SET "usedAt" = now() WHERE sha256 = ANY(${hashes}::text[]) AND complete AND EXISTS (
          SELECT FROM "ConversationFile" JOIN "Conversation" c ON c.id = "conversationId"
          WHERE sha256 = f.sha256 AND c."projectId" = ${projectId}
        ) RETURNING sha256
      ) INSERT INTO "FileGrant" ("projectId", sha256) SELECT ${projectId}, sha256 FROM kept ON CONFLICT DO NOTHING`
  }
}
