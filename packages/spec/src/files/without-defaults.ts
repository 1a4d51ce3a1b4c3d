import { DEFAULT_MEMORY, DEFAULT_RUN_LIMITS, defaultMaxIterations } from '../document/defaults.ts'
import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import { isRecord } from '../own.ts'
import { toolKind } from '../tools/index.ts'
import { triggerKind } from '../triggers/index.ts'

/** Stands for "a record with no keys" in a set of defaults. */
const EMPTY = Symbol('empty')

function drop(target: object | undefined, defaults: object): void {
  if (!isRecord(target)) return
  for (const [key, fallback] of Object.entries(defaults)) {
    const value = target[key]
    if (fallback === EMPTY ? isRecord(value) && Object.keys(value).length === 0 : value === fallback) delete target[key]
  }
}

/**
 * A copy that leaves out every key that only repeats its default. A trigger's `path` and a memory's `turns` stay where
 * they were written: the one is an address that callers rely on, and without the other `memory: {}` would say little.
 */
export function withoutDefaults(original: Project): Project {
  const project = structuredClone(original)
  for (const [{ section, name }, behaviour] of behaviours(project)) {
    for (const tool of Object.values(behaviour.tools ?? {})) {
      drop(tool, { description: '', approval: false, ...toolKind(tool).defaults })
    }
    drop(behaviour, {
      kind: 'agent',
      // A definition without a role takes each instance's name, not its own.
      role: section === 'agents' ? name : '',
      description: '',
      instructions: '',
      maxIterations: defaultMaxIterations(behaviour),
      parallelTools: true,
      tools: EMPTY,
      params: EMPTY,
    })
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    drop(agent.memory, { overflow: DEFAULT_MEMORY.overflow })
    drop(agent, { id: name, description: '', model: EMPTY, params: EMPTY })
  }
  for (const trigger of Object.values(project.triggers ?? {})) drop(trigger, triggerKind(trigger).defaults)
  drop(project.limits, DEFAULT_RUN_LIMITS)
  drop(project.layout, { agents: EMPTY, triggers: EMPTY })
  drop(project, { description: '', definitions: EMPTY, agents: EMPTY, triggers: EMPTY, limits: EMPTY, layout: EMPTY })
  return project
}
