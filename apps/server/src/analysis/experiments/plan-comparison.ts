import { planAttempts } from '@baton/engine'
import {
  assertRunnable,
  BatonError,
  defaultAgent,
  inNaturalOrder,
  testTitle,
  withModel,
  withTestsOf,
  writeJson,
} from '@baton/spec'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { ProjectHead } from '../../workspace/projects/project-service.ts'
import type { Snapshot } from '../../workspace/projects/snapshot-store.ts'
import type { ComparisonRequest, Setup, SideRequest, StoredSide } from './comparison-records.ts'
import { replayableRuns } from './replay-conversation.ts'

interface Plan {
  setup: Pick<Setup, 'on' | 'sides' | 'repeat' | 'reuse'>
  cases: { name: string; number: number; titleJson: string; runId?: string }[]
}

async function ofConversations(parts: Runtime, project: ProjectHead, draft: Snapshot, count: number): Promise<Plan> {
  const { version, hash } = await parts.versions.requireLive(project)
  assertRunnable(draft.document, defaultAgent(draft.document))
  const runs = await replayableRuns(parts.db, project.id, version, count)
  if (runs.length === 0) {
    throw new BatonError('wrong-call', `Version ${version} has had no conversation yet. Compare on the tests instead.`)
  }
  const sides: Setup['sides'] = [
    { version, snapshotHash: hash },
    { version: null, snapshotHash: draft.hash },
  ]
  return {
    setup: { on: 'conversations', sides, repeat: 1, reuse: false },
    cases: runs.map(({ id, titleJson }) => ({ name: id, number: 1, titleJson, runId: id })),
  }
}

/** Stores the documents that are compared, and lists the tries. Throws if it is plain already that a side cannot run. */
export async function planComparison(
  parts: Runtime,
  project: ProjectHead,
  draft: Snapshot,
  request: ComparisonRequest,
): Promise<Plan> {
  if (request.on === 'conversations') return ofConversations(parts, project, draft, request.count)
  const { versions, snapshots, modelsOf } = parts
  const { sides, ...settings } = request
  async function store(side: SideRequest): Promise<StoredSide> {
    const { document } = side.version === null ? draft : await versions.get(project, side.version)
    if (side.model) await modelsOf(project.id)(side.model)
    const changed = side.model ? withModel(document, side.model, side.agent) : document
    return { ...side, snapshotHash: (await snapshots.of(project.id, withTestsOf(changed, draft.document))).hash }
  }
  const cases = planAttempts(draft.document, request)
    .map(({ name, number }) => ({ name, number, title: testTitle(draft.document, name) }))
    .sort((a, b) => inNaturalOrder(a.title, b.title))
    .map(({ title, ...planned }) => ({ ...planned, titleJson: writeJson(title) }))
  return { setup: { ...settings, sides: [await store(sides[0]), await store(sides[1])] }, cases }
}
