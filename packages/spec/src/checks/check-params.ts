import type { Instance, Param } from '../document/agent.ts'
import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { behaviours } from '../document/resolve-agent.ts'
import { isRecord, own } from '../own.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { didYouMean } from './did-you-mean.ts'

const PARAM_VALUES: Record<Param['type'], { label: string; fits(value: unknown): boolean }> = {
  string: { label: 'text', fits: (value) => typeof value === 'string' },
  number: { label: 'a number', fits: (value) => typeof value === 'number' },
  integer: { label: 'a whole number', fits: Number.isInteger },
  boolean: { label: 'true or false', fits: (value) => typeof value === 'boolean' },
  object: { label: 'a record', fits: isRecord },
  array: { label: 'a list', fits: Array.isArray },
}

function* checkParamValue(path: Path, param: Param, value: unknown): Generator<Problem> {
  const { label, fits } = PARAM_VALUES[param.type]
  if (value == null || fits(value)) return
  yield errorAt(path, 'wrong-param-type', `This must be ${label}, but is ${JSON.stringify(value).slice(0, 60)}.`)
}

function* checkInstance(project: Project, name: string, instance: Instance): Generator<Problem> {
  const definition = own(project.definitions, instance.definition)
  if (!definition) {
    const remedy = didYouMean(instance.definition, Object.keys(project.definitions ?? {}), 'Add it, or choose another.')
    const message = `There is no definition named "${instance.definition}". ${remedy}`
    yield errorAt(['agents', name, 'definition'], 'unknown-definition', message)
    return
  }
  const params = definition.params ?? {}
  for (const key of Object.keys(instance.params ?? {})) {
    if (own(params, key)) continue
    const message = `${instance.definition} has no parameter "${key}". ${didYouMean(key, Object.keys(params), 'Remove it.')}`
    yield errorAt(['agents', name, 'params', key], 'unknown-param', message)
  }
  for (const [key, param] of Object.entries(params)) {
    const path = ['agents', name, 'params', key]
    const value = own(instance.params, key)
    if ((value ?? param.default) == null) {
      yield errorAt(path, 'missing-param', `${instance.definition} needs the parameter "${key}". Give it a value.`)
    }
    yield* checkParamValue(path, param, value)
  }
}

export function* checkParams(project: Project): Generator<Problem> {
  for (const [name, agent] of Object.entries(project.agents ?? {})) {
    if (agent.kind === 'instance') yield* checkInstance(project, name, agent)
  }
  for (const [{ section, name }, behaviour] of behaviours(project)) {
    const params = (section === 'definitions' && own(project.definitions, name)?.params) || {}
    for (const [key, param] of Object.entries(params)) {
      yield* checkParamValue([section, name, 'params', key, 'default'], param, param.default)
    }
    const path = [section, name, 'instructions']
    for (const { scope, name: key } of findPlaceholders(behaviour.instructions ?? '')) {
      if (scope === 'vars') {
        yield errorAt(path, 'unknown-variable', `There is no variable "${key}". Remove the placeholder.`)
      } else if (!own(params, key)) {
        const remedy = section === 'agents' ? 'Only a definition has parameters.' : 'Add it, or remove the placeholder.'
        yield errorAt(
          path,
          'unknown-param',
          `There is no parameter "${key}". ${didYouMean(key, Object.keys(params), remedy)}`,
        )
      }
    }
  }
}
