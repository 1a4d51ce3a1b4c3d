import { setTimeout } from 'node:timers/promises'
import type { KnowledgeBase } from '@baton/spec'
import type { FileStatus } from '../workspace/knowledge/file-status.ts'
import type { SiteStatus } from '../workspace/knowledge/site-reports.ts'
import type { ApiClient } from './api-client.ts'

/** Stores files, and returns what a knowledge base pins them by. */
export async function storeFiles(
  { url, headers }: ApiClient,
  contents: Record<string, string | Uint8Array<ArrayBuffer>>,
) {
  const files: NonNullable<KnowledgeBase['files']> = {}
  for (const [name, body] of Object.entries(contents)) {
    const response = await fetch(`${url}/api/v1/files`, { method: 'POST', headers, body })
    if (!response.ok) throw new Error(await response.text())
    files[name] = { sha256: ((await response.json()) as { sha256: string }).sha256 }
  }
  return files
}

/** Waits until no file is being read or embedded. */
export async function ingested(
  { trpc }: ApiClient,
  base: KnowledgeBase & { projectId?: string },
  pollMs = 100,
): Promise<FileStatus[]> {
  for (;;) {
    const { files } = await trpc.knowledge.status.mutate(base)
    if (!files.some(({ state }) => state === 'reading' || state === 'embedding')) return files
    await setTimeout(pollMs)
  }
}

/** Waits until no site of a draft's knowledge base is being read or indexed. */
export async function sitesRead(baton: ApiClient, project: string, base: string): Promise<SiteStatus[]> {
  for (;;) {
    const { body } = await baton.send('GET', `/api/v1/projects/${project}/knowledge/${base}/sites`)
    const { sites } = body as { sites: SiteStatus[] }
    if (sites.every(({ state }) => state === 'ready' || state === 'failed')) return sites
    await setTimeout(100)
  }
}
