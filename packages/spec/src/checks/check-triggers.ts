import type { Project } from '../document/project.ts'
import { errorAt, type Path, type Problem, warningAt } from '../problem.ts'
import { type AccessSettings, ORIGIN_RULE, parseOrigin } from '../triggers/access.ts'
import { triggerKind, triggerPath } from '../triggers/index.ts'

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

export function* checkTriggers(project: Project): Generator<Problem> {
  const namesByPath = new Map<string, string>()
  for (const [name, trigger] of Object.entries(project.triggers ?? {})) {
    yield* checkAccess(triggerKind(trigger).access?.(trigger) ?? {}, ['triggers', name])
    const path = triggerPath(trigger)
    if (path === undefined) continue
    const field = ['triggers', name, 'path']
    const [reserved] = RESERVED_PATH.exec(path) ?? []
    if (reserved) yield errorAt(field, 'reserved-path', `The path ${reserved} is reserved. Choose another.`)
    const twin = namesByPath.get(path)
    if (twin) yield errorAt(field, 'duplicate-path', `The trigger "${twin}" has the path ${path} too. Choose another.`)
    namesByPath.set(path, name)
  }
}
