import type { Project } from '../document/project.ts'
import { isResourceSection } from '../document/resource-kinds.ts'
import { removeAgent } from '../edits/agent-edits.ts'
import { removeDefinition, removeParam } from '../edits/definition-edits.ts'
import { removeNote } from '../edits/note-edits.ts'
import { removeResource } from '../edits/resource-edits.ts'
import { removeTest } from '../edits/test-edits.ts'
import { removeTool } from '../edits/tool-edits.ts'
import { removeTrigger } from '../edits/trigger-edits.ts'
import { isRecord, valueAt } from '../own.ts'
import { removeOperation } from '../tools/connection/operation-edits.ts'
import { nounAt, wrongChange } from './change-path.ts'

const REMOVERS: Record<string, (project: Project, name: string) => void> = {
  agents: removeAgent,
  definitions: removeDefinition,
  triggers: removeTrigger,
  tests: removeTest,
  notes: removeNote,
}

function removeNamed(project: Project, [section = '', name = '', key, part = '']: string[]): void {
  if (key === 'operations') removeOperation(project, name, part)
  else if (key === 'params') removeParam(project, name, part)
  else if (key === 'tools') removeTool(project, { section: section === 'agents' ? section : 'definitions', name }, part)
  else if (isResourceSection(section)) removeResource(project, section, name)
  else REMOVERS[section]?.(project, name)
}

/** The edit that a user makes to delete what stands at a path, with all that follows from it. */
export function removeAt(project: Project, path: string[]): void {
  if (valueAt(project, path) === undefined) throw wrongChange(`There is nothing at ${path.join('.')}.`)
  const [holder, key] = [valueAt(project, path.slice(0, -1)), path.at(-1) ?? '']
  if (nounAt(path)) removeNamed(project, path)
  else if (Array.isArray(holder)) holder.splice(Number(key), 1)
  else if (isRecord(holder)) delete holder[key]
}
