import {
  BatonError,
  type Bundle,
  bundleDefinition,
  diffProjects,
  errorsOfDefinition,
  own,
  ProblemsError,
  type Project,
  pinnedFiles,
  readJson,
  writeJson,
} from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'

interface Summary {
  description?: string
  note: string
  /** The name that the project had when it published this. */
  project: string
}

interface Publication {
  definition: string
  /** Its name in the library. */
  name: string
  note: string
  /** The newest version that the publisher saw, if there was one. */
  after?: number
}

/** The Organization library: numbered, immutable versions of definitions, which every project can copy. */
export class LibraryService {
  constructor(private readonly db: Db) {}

  /** The entries by name, each with its versions, newest first. */
  async list() {
    const select = { number: true, summaryJson: true, createdAt: true } as const
    const entries = await this.db.libraryEntry.findMany({
      select: { name: true, versions: { select, orderBy: { number: 'desc' } } },
      orderBy: { name: 'asc' },
    })
    return entries.flatMap(({ name, versions: rows }) => {
      const versions = rows.map(({ number, summaryJson, createdAt }) => ({
        version: number,
        ...(readJson(summaryJson) as Summary),
        publishedAt: createdAt.toISOString(),
      }))
      return versions[0] ? [{ name, newest: versions[0], versions }] : []
    })
  }

  /** Null once the entry is removed, which is no fault: projects go on naming it. */
  async bundle({ name, version }: { name: string; version: number }): Promise<Bundle | null> {
    // A document may name any number, but the column holds only 32 bits.
    if (version >= 2 ** 31) return null
    const row = await this.db.libraryVersion.findUnique({ where: { name_number: { name, number: version } } })
    return row && readJson(row.bundleJson)
  }

  /** Returns the new version's number. */
  async publish(
    project: Project,
    { definition, name, note, after }: Publication,
    missingFiles: string[],
  ): Promise<number> {
    const errors = errorsOfDefinition(project, definition)
    if (errors.length > 0) throw new ProblemsError(errors, `${definition} cannot be published until this is fixed:`)
    const { source, description, role } = own(project.definitions, definition) ?? {}
    const origin = (source && (await this.bundle(source))) ?? undefined
    const bundle = bundleDefinition(project, definition, { name, origin })
    // Whoever adds the entry gives their project the files that they can read, so it must not name another project's.
    const foreign = pinnedFiles(bundle).find(({ sha256 }) => missingFiles.includes(sha256))
    if (foreign) {
      const message = `${definition} needs the file "${foreign.name}", which this project does not have. Upload it, or delete it from ${foreign.folder}.`
      throw new BatonError('missing-file', message)
    }
    const summary: Summary = { description: (description || role)?.slice(0, 500), note, project: project.name }

    return this.db.$transaction(async (tx) => {
      await tx.libraryEntry.createMany({ data: { name }, skipDuplicates: true })
      // This locks the row, so publishers take turns.
      const entry = await tx.libraryEntry.update({ where: { name }, data: { lastVersion: { increment: 1 } } })
      const newest = await tx.libraryVersion.findFirst({ where: { name }, orderBy: { number: 'desc' } })
      if (newest?.number !== after) {
        const message = `${name} has changed in the library meanwhile. Review the changes again, then publish.`
        throw new BatonError('stale-revision', message)
      }
      if (newest && diffProjects(readJson(newest.bundleJson), bundle).length === 0) {
        throw new BatonError('nothing-changed', `Nothing has changed since v${newest.number} of ${name}.`)
      }
      await tx.libraryVersion.createMany({
        data: {
          name,
          number: entry.lastVersion,
          bundleJson: writeJson(bundle),
          summaryJson: writeJson(summary),
        },
      })
      return entry.lastVersion
    })
  }

  /** Removes every version. Projects keep their copies. */
  async remove(name: string): Promise<void> {
    await this.db.libraryVersion.deleteMany({ where: { name } })
  }
}
