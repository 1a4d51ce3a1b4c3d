import { type Document, isMap, isScalar, LineCounter } from 'yaml'
import { checkProject } from '../checks/check-project.ts'
import type { Project } from '../document/project.ts'
import { byteLength } from '../limits.ts'
import { type Problem, ProblemsError } from '../problem.ts'
import { expandAliases } from './expand-aliases.ts'
import { parseYaml } from './parse-yaml.ts'
import { assertDocumentSize, readProject, refusal } from './read-project.ts'
import { keepDigits } from './yaml-numbers.ts'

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

function toData(yaml: Document): unknown {
  try {
    return expandAliases(keepDigits(yaml)).toJS()
  } catch (error) {
    if (error instanceof ProblemsError) throw error
    throw refusal('syntax', `This is not valid YAML. ${(error as Error).message}.`)
  }
}

/**
 * Reads a project from YAML or JSON, with the problems that it may be stored with.
 * Throws a ProblemsError if it cannot be stored at all. Either way, problems carry their lines.
 */
export function parseProject(text: string, check = checkProject): { project: Project; problems: Problem[] } {
  assertDocumentSize(byteLength(text))
  const lineCounter = new LineCounter()
  const yaml = parseYaml(text, lineCounter)
  const withLine = (problem: Problem): Problem => {
    const offset = offsetOf(yaml, problem.path)
    return offset === undefined ? problem : { ...problem, line: lineCounter.linePos(offset).line }
  }

  try {
    const project = readProject(toData(yaml))
    return { project, problems: check(project).map(withLine) }
  } catch (error) {
    throw error instanceof ProblemsError ? new ProblemsError(error.problems.map(withLine)) : error
  }
}
