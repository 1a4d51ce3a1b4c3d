import { entryReferences } from '../document/entry-references.ts'
import type { Project } from '../document/project.ts'
import { own } from '../own.ts'
import { errorAt, type Problem } from '../problem.ts'
import { didYouMean } from './did-you-mean.ts'

// Each suggestion compares a name with every agent's, which would take seconds for thousands of dangling references.
const MAX_SUGGESTIONS = 50

export function* checkReferences(project: Project): Generator<Problem> {
  const names = Object.keys(project.agents ?? {})
  let dangling = 0
  for (const { kind, section, name: target, path } of entryReferences(project)) {
    // A test's agent is checked with the rest of that test.
    if (section !== 'agents' || kind === 'test' || own(project.agents, target)) continue
    const remedy = own(project.definitions, target)
      ? 'That is a definition: add an instance of it, and name the instance here.'
      : didYouMean(target, dangling++ < MAX_SUGGESTIONS ? names : [], 'Add it, or choose another agent.')
    yield errorAt([...path, 'agent'], 'unknown-agent', `There is no agent named "${target}". ${remedy}`)
  }
}

export function* checkIds(project: Project): Generator<Problem> {
  for (const [section, shared] of [
    ['agents', 'memory'],
    ['variables', 'value'],
  ] as const) {
    const namesById = new Map<string, string>()
    for (const [name, { id = name }] of Object.entries(project[section] ?? {})) {
      const twin = namesById.get(id)
      if (twin) {
        const message = `"${twin}" has the id "${id}" too, so they would share their ${shared}. Give one of them another id.`
        yield errorAt([section, name, 'id'], 'duplicate-id', message)
      }
      namesById.set(id, name)
    }
  }
}
