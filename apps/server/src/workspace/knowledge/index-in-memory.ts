import type { KnowledgeIndex, OutboundClient, Provider } from '@baton/adapters'
import type { ProjectWithFiles } from '@baton/spec'
import { openInMemory } from '../../platform/database/open-embedded.ts'
import { createKnowledge } from './knowledge-service.ts'

/** Ingests a project's files without a server, so that they are searched exactly as on one. */
export async function indexInMemory(
  { project, files }: ProjectWithFiles,
  resources: { providers(): Promise<Provider[]>; outbound: OutboundClient },
): Promise<{ knowledge: KnowledgeIndex; close(): Promise<void> }> {
  const { db, close } = await openInMemory()
  const grants = { providersOf: resources.providers, filesOf: async (_: unknown, hashes: string[]) => new Set(hashes) }
  const { knowledge, ingester } = createKnowledge({
    ...resources,
    db,
    grants,
    queue: async () => {},
    atHand: async () => files,
  })
  await knowledge.prepare(project)
  const due = await ingester.unfinished()
  // A file that fails keeps its reason, which a search reports.
  for (const { id } of due) due.push(...(await ingester.advance(id).catch(() => [])))
  return { knowledge, close }
}
