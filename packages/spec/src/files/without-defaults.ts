import {
  DEFAULT_CONCURRENCY,
  DEFAULT_MEMORY,
  DEFAULT_RUN_LIMITS,
  DEFAULT_TIME_ZONE,
  defaultMaxIterations,
} from '../document/defaults.ts'
import type { Project } from '../document/project.ts'
import { behaviours, instructionBlocks } from '../document/resolve-agent.ts'
import { RESOURCE_SECTIONS } from '../document/resource-kinds.ts'
import { resourcesIn } from '../document/resource-of.ts'
import { copyJson } from '../json/json.ts'
import { isRecord } from '../own.ts'
import { DEFAULT_CUSTOMER_TURNS, setupsOf } from '../tests/test-setups.ts'
import { toolKind } from '../tools/tool-kinds.ts'
import { triggerKind } from '../triggers/trigger-kinds.ts'
import { emptyValue } from '../types/value-types.ts'

/** Stands for "a record or a list with nothing in it" in a set of defaults. */
const EMPTY = Symbol('empty')

const isEmpty = (value: unknown) => typeof value === 'object' && value !== null && Object.keys(value).length === 0

function drop(target: object | undefined, defaults: object): void {
  if (!isRecord(target)) return
  for (const [key, fallback] of Object.entries(defaults)) {
    const value = target[key]
    if (fallback === EMPTY ? isEmpty(value) : value === fallback) delete target[key]
  }
}

/**
 * A copy that leaves out every key that only repeats its default. A trigger's `path` and a memory's `turns` stay where
 * they were written: the one is an address that callers rely on, and without the other `memory: {}` would say little.
 */
export function withoutDefaults(original: Project): Project {
  const project = copyJson(original)
  for (const [{ section, name }, behaviour] of behaviours(project)) {
    for (const tool of Object.values(behaviour.tools ?? {})) {
      const { defaults, timeoutSeconds } = toolKind(tool)
      drop(tool, {
        description: '',
        approval: false,
        availableWhen: '',
        hidden: false,
        inputs: EMPTY,
        set: EMPTY,
        hosts: EMPTY,
        timeoutSeconds,
        ...defaults,
      })
    }
    drop(behaviour, {
      kind: 'agent',
      // A definition without a role takes each instance's name, not its own.
      role: section === 'agents' ? name : '',
      description: '',
      instructions: '',
      maxIterations: defaultMaxIterations(behaviour),
      parallelTools: true,
      toolChoice: 'auto',
      before: EMPTY,
      tools: EMPTY,
      params: EMPTY,
    })
    drop(behaviour, { instructions: EMPTY })
    for (const block of instructionBlocks(behaviour)) drop(block, { when: '' })
    for (const step of behaviour.before ?? []) drop(step, { when: '', showResult: false })
  }
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    const ofStage = { task: '', forEach: '', concurrency: DEFAULT_CONCURRENCY, passFiles: false }
    if (agent.kind === 'sequence') for (const stage of agent.stages) drop(stage, ofStage)
    else drop(agent.memory, { overflow: DEFAULT_MEMORY.overflow })
    drop(agent, { id: name, description: '', model: EMPTY, params: EMPTY })
  }
  for (const [name, variable] of Object.entries(project.variables ?? {})) {
    const empty = emptyValue(variable.type)
    drop(variable, { id: name, readOnly: false, default: isEmpty(empty) ? EMPTY : empty })
  }
  for (const trigger of Object.values(project.triggers ?? {})) drop(trigger, triggerKind(trigger).defaults)
  for (const guardrail of Object.values(project.guardrails ?? {}))
    drop(guardrail, { countries: EMPTY, except: EMPTY, model: EMPTY, message: '' })
  for (const section of RESOURCE_SECTIONS) {
    for (const resource of Object.values(resourcesIn(project, section)))
      drop(resource, { description: '', hosts: EMPTY })
    drop(project, { [section]: EMPTY })
  }
  for (const [, setup] of Object.values(project.tests ?? {}).flatMap(setupsOf)) {
    drop(setup.expect, {
      calls: EMPTY,
      neverCalls: EMPTY,
      contains: EMPTY,
      neverContains: EMPTY,
      files: EMPTY,
      judge: '',
    })
    drop(setup, { description: '', variables: EMPTY, context: EMPTY, approvals: EMPTY, results: EMPTY, expect: EMPTY })
  }
  for (const test of Object.values(project.tests ?? {})) {
    for (const turn of test.turns ?? []) drop(turn, { attachments: EMPTY })
    drop(test, { title: '', sideEffects: 'real', turns: EMPTY, persona: '', maxTurns: DEFAULT_CUSTOMER_TURNS })
  }
  drop(project.judge, { model: EMPTY })
  drop(project, { tests: EMPTY, judge: EMPTY, requirePassingTests: false, timeZone: DEFAULT_TIME_ZONE })
  drop(project.limits, DEFAULT_RUN_LIMITS)
  drop(project.layout, { agents: EMPTY, triggers: EMPTY, notes: EMPTY })
  drop(project, {
    description: '',
    definitions: EMPTY,
    agents: EMPTY,
    triggers: EMPTY,
    notifications: EMPTY,
    limits: EMPTY,
    notes: EMPTY,
    layout: EMPTY,
  })
  return project
}
