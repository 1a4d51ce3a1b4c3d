import type { Project } from '@baton/spec'
import { InMemoryConversation } from './in-memory-conversation.ts'
import type { ResolveModel, Tools } from './ports.ts'

const NO_TOOLS: Tools = {
  call: () => Promise.reject(new Error('This agent has no tools.')),
  readFile: async () => ({ fault: 'This agent reads no files.' }),
  readRows: async () => ({ fault: 'This agent reads no files.' }),
  members: async () => ({ members: [] }),
}

/** A conversation with an agent of Baton's own that only talks, such as a judge. */
export const withoutTools = (project: Project, resolveModel: ResolveModel): InMemoryConversation =>
  new InMemoryConversation({ project, resolveModel, tools: NO_TOOLS })
