import { findPlaceholders } from '../document/placeholders.ts'
import type { Project } from '../document/project.ts'
import { errorAt, type Path, type Problem, warningAt } from '../problem.ts'
import { type AccessSettings, ORIGIN_RULE, parseOrigin } from '../triggers/access.ts'
import type { Trigger } from '../triggers/index.ts'
import { checkSchedule } from '../triggers/schedule/check-schedule.ts'
import { taskTemplateOf } from '../triggers/task-for.ts'
import { triggerKind, triggerSource } from '../triggers/trigger-kinds.ts'
import { didYouMean } from './did-you-mean.ts'

/** The protocols' paths, and what would be read as a run or a session of a shorter path. */
const RESERVED_PATH = /^\/(?:mcp|v1|a2a)(?=\/|$)|(?<=.)\/(?:runs|sessions)\//

function* checkAccess({ access, tokenSecret, origins = [] }: AccessSettings, at: Path): Generator<Problem> {
  if (access === 'token' && !tokenSecret) {
    const message = 'Tokens cannot be checked without the secret that your site signs them with. Choose one.'
    yield errorAt([...at, 'tokenSecret'], 'missing-token-secret', message)
  }
  if (access !== 'token' && tokenSecret) {
    const message = 'No token is checked, because access is not "token". Change the access, or remove the secret.'
    yield warningAt([...at, 'tokenSecret'], 'unused-token-secret', message)
  }
  for (const [index, origin] of origins.entries()) {
    if (parseOrigin(origin)) continue
    yield errorAt([...at, 'origins', index], 'invalid-origin', `"${origin}" is not a site. ${ORIGIN_RULE}`)
  }
}

function* checkEventFields(trigger: Trigger, at: Path): Generator<Problem> {
  const fields = triggerKind(trigger).event?.fields
  if (!fields) return
  for (const field of new Set(findPlaceholders(taskTemplateOf(trigger), 'event'))) {
    if (fields.includes(field)) continue
    const remedy = didYouMean(field, [...fields], `It has: ${fields.join(', ')}.`)
    yield errorAt([...at, 'task'], 'unknown-event-field', `The event has no field "${field}". ${remedy}`)
  }
}

export function* checkTriggers(project: Project): Generator<Problem> {
  const holders = new Map<string, string>()
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    const kind = triggerKind(trigger)
    const at = ['triggers', name]
    yield* checkAccess(kind.access?.(trigger) ?? {}, at)
    yield* checkEventFields(trigger, at)
    if (kind.timing) yield* checkSchedule(kind.timing(trigger), at)
    yield* kind.check?.(trigger, at) ?? []
    const source = triggerSource(trigger)
    if (source && holders.has(source)) {
      const message = `The trigger "${holders.get(source)}" listens to this too, and they would take each other's events.`
      yield errorAt([...at, kind.source?.key ?? 'kind'], 'duplicate-source', message)
    }
    if (source) holders.set(source, name)
    const path = kind.path(trigger)
    if (path === undefined) continue
    const field = [...at, 'path']
    const [reserved] = RESERVED_PATH.exec(path) ?? []
    if (reserved) yield errorAt(field, 'reserved-path', `The path ${reserved} is reserved. Choose another.`)
    const claims = [`has the path ${path}`, ...(kind.postEndings ?? []).map((end) => `answers POST ${path}${end}`)]
    const taken = claims.find((claim) => holders.has(claim))
    if (taken)
      yield errorAt(field, 'duplicate-path', `The trigger "${holders.get(taken)}" ${taken} too. Choose another.`)
    for (const claim of claims) holders.set(claim, name)
  }
}
