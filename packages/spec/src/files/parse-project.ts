import { type Document, isMap, isScalar, LineCounter, parseDocument, visit, type YAMLError } from 'yaml'
import { checkProject } from '../checks/check-project.ts'
import type { Project } from '../document/project.ts'
import { byteLength } from '../limits.ts'
import { errorAt, type Problem, ProblemsError } from '../problem.ts'
import { assertDocumentSize, readProject, refusal, tooDeep } from './read-project.ts'

const SYNTAX_REMEDIES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BLOCK_AS_IMPLICIT_KEY: 'Put text that contains ": " in quotes, and check the indentation.',
  MULTIPLE_DOCS: 'A file holds one project: remove the "---" line and what follows it.',
}

/** Turns a file's bytes into text. A byte-order mark is dropped. */
export function decodeProjectFile(bytes: Uint8Array): string {
  assertDocumentSize(bytes.length)
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw refusal('not-utf-8', 'The file is not UTF-8 text. Save it with the encoding UTF-8, and try again.')
  }
}

/** The offset of the deepest key of `path` that the file has. */
function offsetOf(yaml: Document, path: string): number | undefined {
  let node: unknown = yaml.contents
  let offset: number | undefined
  for (let rest = `${path}.`; isMap(node); ) {
    const pair = node.items.find(({ key }) => isScalar(key) && rest.startsWith(`${key.value}.`))
    if (!isScalar(pair?.key)) break
    offset = pair.key.range?.[0]
    rest = rest.slice(`${pair.key.value}.`.length)
    node = pair.value
  }
  return offset
}

/** The library's own test for repeated keys takes quadratic time. */
function findRepeatedKey(yaml: Document): { key: string; offset: number } | undefined {
  let repeated: { key: string; offset: number } | undefined
  visit(yaml, {
    Map(_, map) {
      const seen = new Set<string>()
      for (const { key } of map.items) {
        if (!isScalar(key) || typeof key.value === 'symbol') continue
        const name = String(key.value)
        if (seen.has(name)) repeated ??= { key: name, offset: key.range?.[0] ?? 0 }
        seen.add(name)
      }
    },
  })
  return repeated
}

function toData(text: string, yaml: Document, lines: LineCounter): unknown {
  const refuseAt = (offset: number, code: string, message: string) =>
    new ProblemsError([{ ...errorAt([], code, message), line: lines.linePos(offset).line }])

  if (yaml.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw tooDeep()
  // An unknown tag is only a warning to the library, but it swallows the first word of a text such as `!Important`.
  const [fault] = [...yaml.errors, ...yaml.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')]
  if (fault) {
    const language = text.trimStart().startsWith('{') ? 'JSON' : 'YAML'
    const remedy = SYNTAX_REMEDIES[fault.code] ?? `${fault.message}. Check the quotes, brackets and indentation here.`
    throw refuseAt(fault.pos[0], 'syntax', `This is not valid ${language}. ${remedy}`)
  }
  const repeated = findRepeatedKey(yaml)
  if (repeated) {
    throw refuseAt(repeated.offset, 'duplicate-key', `The key "${repeated.key}" is there twice. Rename or remove one.`)
  }
  try {
    return yaml.toJS({ maxAliasCount: 10_000 })
  } catch (error) {
    throw refusal('syntax', `This is not valid YAML. ${(error as Error).message}.`)
  }
}

/**
 * Reads a project from YAML or JSON, with the problems that it may be stored with.
 * Throws a ProblemsError if it cannot be stored at all. Either way, problems carry their lines.
 */
export function parseProject(text: string): { project: Project; problems: Problem[] } {
  assertDocumentSize(byteLength(text))
  const lineCounter = new LineCounter()
  const yaml = parseDocument(text, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  })
  const withLine = (problem: Problem): Problem => {
    const offset = offsetOf(yaml, problem.path)
    return offset === undefined ? problem : { ...problem, line: lineCounter.linePos(offset).line }
  }

  try {
    const project = readProject(toData(text, yaml, lineCounter))
    return { project, problems: checkProject(project).map(withLine) }
  } catch (error) {
    throw error instanceof ProblemsError ? new ProblemsError(error.problems.map(withLine)) : error
  }
}
