import { FORMAT } from '../document/format.ts'
import { type Project, projectSchema } from '../document/project.ts'
import { isExact, isWhole } from '../json/exact-number.ts'
import { readJson, writeJson } from '../json/json.ts'
import { byteLength, LIMITS } from '../limits.ts'
import { isRecord, valueAt } from '../own.ts'
import { errorAt, type Path, ProblemsError } from '../problem.ts'
import { readValueRefs } from '../values/value-uses.ts'
import { innerIssues, shapeProblems } from './shape-problems.ts'

const MAX_REPORTED_ISSUES = 100

export const refusal = (code: string, message: string, path: Path = []) =>
  new ProblemsError([errorAt(path, code, message)])

export const tooDeep = () =>
  refusal('too-deep', `The document is nested more than ${LIMITS.nesting} levels deep, which is the limit.`)

export const tooManyValues = () =>
  refusal(
    'too-large',
    `The document has more than ${LIMITS.values.toLocaleString('en')} keys and values, which is the limit.`,
  )

export const tooManyAgents = () =>
  refusal(
    'too-many-agents',
    `A project can have at most ${LIMITS.agents.toLocaleString('en')} agents. Split it into several projects.`,
    ['agents'],
  )

export function assertDocumentSize(bytes: number): void {
  if (bytes <= LIMITS.documentBytes) return
  const megabytes = LIMITS.documentBytes / 1024 ** 2
  throw refusal(
    'too-large',
    `The document is larger than the limit of ${megabytes} MB. Split it into several projects.`,
  )
}

/** Refuses what JSON could not store as it is, or what would not survive being read into a plain object. */
function assertPlainData(value: unknown, path: string[], seen = { values: 0 }): void {
  seen.values += path.length > 0 ? 2 : 1
  if (seen.values > LIMITS.values) throw tooManyValues()
  if (typeof value === 'number' && !Number.isFinite(value))
    throw refusal('invalid-value', 'This must be a finite number.', path)
  if (typeof value !== 'object' || value === null || isExact(value)) return
  if (path.length >= LIMITS.nesting) throw tooDeep()
  for (const [key, child] of Object.entries(value)) {
    path.push(key)
    if (key === '__proto__') throw refusal('invalid-name', 'The key "__proto__" is not allowed. Rename it.', path)
    assertPlainData(child, path, seen)
    path.pop()
  }
}

/** In YAML, `key:` with nothing after it is null. It means "not set"; under `agents` or `definitions`, an empty one. */
function clearEmptyKey(document: unknown, path: Path): boolean {
  const parent = valueAt(document, path.slice(0, -1))
  const key = String(path.at(-1))
  if (!isRecord(parent) || parent[key] !== null) return false
  const isEntry = (path.length === 2 && ['agents', 'definitions'].includes(String(path[0]))) || path.at(-2) === 'tools'
  if (isEntry) parent[key] = {}
  else delete parent[key]
  return true
}

/** A setting of Baton's own needs no more digits than a double has. */
function roundSetting(document: unknown, path: Path): boolean {
  const [parent, key] = [valueAt(document, path.slice(0, -1)), String(path.at(-1))]
  if (!isRecord(parent) || !isExact(parent[key]) || isWhole(parent[key])) return false
  parent[key] = Number(parent[key])
  return true
}

/**
 * Checks the limits and the shape of parsed data, and returns a copy of it with its keys in the same order.
 * Throws a ProblemsError. Mistakes that a draft may have are left to `checkProject`.
 */
export function readProject(data: unknown): Project {
  if (!isRecord(data)) {
    throw refusal('not-a-project', 'This is not a Baton project. A project file starts with "format: 1" and a "name".')
  }
  if (typeof data.format === 'number' && data.format > FORMAT) {
    const message = `This project has format ${data.format}, from a newer Baton; this one reads format ${FORMAT}. Upgrade Baton to open it.`
    throw refusal('newer-format', message, ['format'])
  }
  if (isRecord(data.agents) && Object.keys(data.agents).length > LIMITS.agents) throw tooManyAgents()
  assertPlainData(data, [])
  const json = writeJson(data)
  assertDocumentSize(byteLength(json))

  // The copy also parts what YAML aliases share, so that an edit to one place changes only that place.
  const document: unknown = readValueRefs(readJson(json))
  for (;;) {
    const issues = projectSchema.safeParse(document).error?.issues.flatMap(innerIssues)
    if (!issues) return document as Project
    if (
      issues.filter(({ path }) => clearEmptyKey(document, path as Path) || roundSetting(document, path as Path))
        .length > 0
    )
      continue
    throw new ProblemsError(issues.slice(0, MAX_REPORTED_ISSUES).flatMap((issue) => shapeProblems(document, issue)))
  }
}
