import { toolKind, toolsOfProject } from '@baton/spec'
import { useDocument } from '../../editor/document/document-store.ts'

/** Whether any tool of the draft keeps facts on customers. */
export const useRemembers = (): boolean =>
  useDocument((project) => [...toolsOfProject(project)].some(({ tool }) => toolKind(tool).keepsFacts))
