import { needsOf, type Project } from '@baton/spec'
import type { Db } from '../../platform/database/database.ts'
import { documentsOfProjects } from '../projects/documents-of-projects.ts'

/** Code may keep a secret's name in a variable, so any name that it has in quotes counts. */
function quotedInCode({ agents, definitions, functions = {} }: Project): string[] {
  const owners = [...Object.values(agents ?? {}), ...Object.values(definitions ?? {})]
  const tools = owners.flatMap((owner) => Object.values(('tools' in owner && owner.tools) || {}))
  return [...tools, ...Object.values(functions)].flatMap((holder) =>
    'code' in holder ? (holder.code.match(/(?<=["'`])[\w-]+(?=["'`])/g) ?? []) : [],
  )
}

/**
 * For when accounts are turned on: gives each project the secrets and files that it used in local mode.
 * Once anybody has an account it does nothing, since naming something is then no proof of a right to it.
 */
export async function giveWhatIsUsed(db: Db): Promise<void> {
  if ((await db.user.count()) > 0) return
  for await (const { projectId, document } of documentsOfProjects(db)) {
    const needs = [...needsOf(document)]
    const named = (kind: string) => needs.flatMap((need) => (need.kind === kind ? need.name : []))
    const secrets = [...named('secret'), ...quotedInCode(document)]
    await db.$executeRaw`
      INSERT INTO "SecretGrant" ("projectId", name) SELECT ${projectId}, name FROM "Secret"
      WHERE name = ANY(${secrets}::text[]) ON CONFLICT DO NOTHING`
    await db.$executeRaw`
      INSERT INTO "FileGrant" ("projectId", sha256) SELECT ${projectId}, sha256 FROM "StoredFile"
      WHERE sha256 = ANY(${named('file')}::text[]) AND "usedAt" IS NOT NULL ON CONFLICT DO NOTHING`
  }
}
