import type { Instance, Param } from '../document/agent.ts'
import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { templatesOf } from '../document/templates-of.ts'
import { own } from '../own.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { valueMismatch } from '../types/value-types.ts'
import { didYouMean } from './did-you-mean.ts'

function* checkParamValue(path: Path, param: Param, value: unknown): Generator<Problem> {
  const mismatch = value != null && valueMismatch(param.type, value)
  if (mismatch) yield errorAt(path, 'wrong-param-type', `This ${mismatch}.`)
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
  for (const [name, { params = {} }] of Object.entries(project.definitions ?? {})) {
    for (const [key, param] of Object.entries(params)) {
      yield* checkParamValue(['definitions', name, 'params', key, 'default'], param, param.default)
    }
  }
  for (const { owner, path, text } of templatesOf(project)) {
    const isDefinition = owner?.section === 'definitions'
    const params = (isDefinition && own(project.definitions, owner.name)?.params) || {}
    for (const key of findPlaceholders(text, 'params')) {
      if (own(params, key)) continue
      const otherwise = isDefinition ? 'Add it, or remove the placeholder.' : 'Only a definition has parameters.'
      const remedy = didYouMean(key, Object.keys(params), otherwise)
      yield errorAt(path, 'unknown-param', `There is no parameter "${key}". ${remedy}`)
    }
  }
}
