import { entryReferences } from '../document/entry-references.ts'
import type { Project } from '../document/project.ts'
import type { ResourceUse } from '../document/resources.ts'
import { variableUsesOf } from '../variables/variable-uses.ts'
import type { EntryName } from './entries.ts'

/** Every place that names an entry, the uses of variables included. It needs the CEL parser, which the canvas opens without. */
export const usesOfEntries = (project: Project): (EntryName & ResourceUse & { isBuiltIn?: boolean })[] => [
  ...entryReferences(project),
  ...Array.from(variableUsesOf(project), (use) => ({ ...use, section: 'variables' as const })),
]
