import type { Project } from '../document/project.ts'
import { isResourceSection, RESOURCE_SECTIONS } from '../document/resource-kinds.ts'
import { renameAgent } from '../edits/agent-edits.ts'
import { renameDefinition, renameParam } from '../edits/definition-edits.ts'
import { renameResource } from '../edits/resource-edits.ts'
import { renameTest } from '../edits/test-edits.ts'
import { toolAt, updateTool } from '../edits/tool-edits.ts'
import { renameTrigger } from '../edits/trigger-edits.ts'
import { isRecord, valueAt } from '../own.ts'
import { renameOperation } from '../tools/connection/operation-edits.ts'

export type Entries = Record<string, Record<string, unknown>>

export function entriesAt(project: Project, scope: string[]): Entries {
  const entries = valueAt(project, scope)
  return isRecord(entries) ? (entries as Entries) : {}
}

/** The paths of the records whose keys are names. Each is read when its turn comes, after the names that lead to it are settled. */
export function* nameScopes(current: () => Project): Generator<string[]> {
  for (const section of ['agents', ...RESOURCE_SECTIONS, 'definitions', 'triggers']) yield [section]
  const nested = [
    ['connections', 'operations'],
    ['definitions', 'params'],
    ['definitions', 'tools'],
    ['agents', 'tools'],
  ] as const
  for (const [section, key] of nested)
    for (const name of Object.keys(current()[section] ?? {})) yield [section, name, key]
  yield ['tests']
}

/** The edit that a user makes to rename an entry of this scope, with all that follows from it. */
export function renameIn(project: Project, [section, name = '', key]: string[], from: string, to: string): void {
  if (key === 'operations') renameOperation(project, name, from, to)
  else if (key === 'params') renameParam(project, name, from, to)
  else if (key === 'tools') {
    const owner = { section: section === 'agents' ? section : 'definitions', name } as const
    updateTool(project, owner, from, to, toolAt(project, owner, from))
  } else if (isResourceSection(section)) renameResource(project, section, from, to)
  else if (section === 'agents') renameAgent(project, from, to)
  else if (section === 'definitions') renameDefinition(project, from, to)
  else if (section === 'triggers') renameTrigger(project, from, to)
  else renameTest(project, from, to)
}
