import { checkProject } from '../../checks/check-project.ts'
import { linksOf } from '../../document/links.ts'
import { findPlaceholders } from '../../document/placeholders.ts'
import type { Project } from '../../document/project.ts'
import { kebabCase } from '../../document/suggest-name.ts'
import { templatesOf } from '../../document/templates-of.ts'
import { copyJson } from '../../json/json.ts'
import { isRecord, own, valueAt } from '../../own.ts'
import { isError, type Path, type Problem, ProblemsError } from '../../problem.ts'
import { triggerPathSchema } from '../../triggers/trigger-path-schema.ts'
import type { Team } from './team.ts'

/** Each removal may leave something else without what it names. */
const MAX_ROUNDS = 30

/** Removes what the paths lead to, all at once, since a removal from a list moves what follows. */
function remove(project: Project, paths: Path[]): void {
  const places = paths.map((path) => ({ holder: valueAt(project, path.slice(0, -1)), key: String(path.at(-1)) }))
  const lists = new Set<unknown[]>()
  for (const { holder, key } of places) {
    if (Array.isArray(holder)) lists.add(holder)
    if (Array.isArray(holder) || isRecord(holder)) Reflect.deleteProperty(holder, key)
  }
  for (const list of lists) list.splice(0, list.length, ...Object.values(list))
}

/** One walk finds the links that lead back to a caller. The checks would name only one for each knot. */
function breakCycles(project: Project, team: Team): void {
  /** Infinite once an agent is left. */
  const depths = new Map<string, number>()
  const closing: Path[] = []
  // A loop of hand-offs alone is allowed, so the walk keeps the depth of the last agent that delegated.
  const visit = (agent: string, depth: number, delegatedAt: number) => {
    depths.set(agent, depth)
    for (const { kind, to, path } of linksOf(project, agent)) {
      const latest = kind === 'handoff' ? delegatedAt : depth
      const met = depths.get(to)
      if (met === undefined) visit(to, depth + 1, latest)
      else if (met <= latest) {
        closing.push(path)
        team.leaveOut(
          `${team.titleOf(agent)} → ${team.titleOf(to)}`,
          'This link back to a caller was removed, since delegation runs one way. The caller gets the answer, and can ask again.',
        )
      }
    }
    depths.set(agent, Number.POSITIVE_INFINITY)
  }
  const starts = Object.values(project.triggers ?? {}).map(({ agent }) => agent)
  for (const agent of [...starts, ...Object.keys(project.agents ?? {})]) if (!depths.has(agent)) visit(agent, 0, -1)
  remove(project, closing)
}

/** A prompt may hold braces that mean something to Baton by chance. */
function declareVariables(project: Project): void {
  for (const { text, edit } of templatesOf(project)) {
    edit((written) =>
      written.replace(/\{\{\s*(params\.[\w.-]+|vars\.(?![A-Za-z]\w{0,63}[\s.}])[\w.-]+)\s*\}\}/g, '[$1]'),
    )
    for (const name of findPlaceholders(text, 'vars')) {
      if (own(project.variables, name) || !/^[A-Za-z]\w{0,63}$/.test(name)) continue
      project.variables = Object.assign(project.variables ?? {}, { [name]: { type: 'string' as const } })
    }
  }
}

export function mendPaths({ triggers = {} }: Project): void {
  const taken = new Set<string>()
  for (const [name, trigger] of Object.entries(triggers)) {
    if (trigger.kind !== 'chat' && trigger.kind !== 'http') continue
    const usual = `/${kebabCase(trigger.agent)}`
    const isFree = (path: string | undefined) =>
      triggerPathSchema.safeParse(path).success &&
      !taken.has(path ?? '') &&
      !/^\/(mcp|v1|a2a)(\/|$)|.\/(runs|sessions|chat)\b/.test(path ?? '')
    const path = [trigger.path, usual, `/${kebabCase(name)}`].find(isFree) ?? `/trigger-${taken.size + 1}`
    taken.add(path)
    trigger.path = path === usual ? undefined : path
  }
}

/** The least that can go, for a problem to go with it. */
function faultyPart({ path, code }: Problem): string[] {
  const keys = path.split('.')
  const [section, , key = ''] = keys
  if (section === 'agents' && code !== 'empty-sequence')
    return keys.slice(0, /^(tools|stages|before|instructions)$/.test(key) ? 4 : 3)
  if (section === 'connections' && key === 'operations') return keys.slice(0, 4)
  return keys.slice(0, key === 'timeZone' || key === 'default' ? 3 : 2)
}

/** Removes and reports whatever would keep the project from running. */
export function mendProject(project: Project, team: Team): void {
  declareVariables(project)
  breakCycles(project, team)
  for (let round = 0; ; round++) {
    const errors = checkProject(copyJson(project)).filter(isError)
    if (errors.length === 0) return
    if (round === MAX_ROUNDS) throw new ProblemsError(errors, `This ${team.format} file does not make a valid project:`)
    for (const error of errors) {
      team.leaveOut(faultyPart(error).join('.'), `This was removed, since it would not run in Baton. ${error.message}`)
    }
    remove(project, errors.map(faultyPart))
  }
}
