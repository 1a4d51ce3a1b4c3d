// What the package exports: the SDK, with the server's knowledge index, which the SDK's own source may not import.
import type * as sdk from '../packages/sdk/src/index.ts'
import { openProject } from '../packages/sdk/src/open-project.ts'

export * from '../packages/sdk/src/index.ts'

export const loadProject: typeof sdk.loadProject = (file, settings) =>
  openProject(file, settings, async (...given) => {
    const { indexInMemory } = await import('../apps/server/src/workspace/knowledge/index-in-memory.ts')
    return indexInMemory(...given)
  })
