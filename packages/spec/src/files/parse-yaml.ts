import { Composer, CST, type Document, isScalar, Lexer, type LineCounter, Parser, visit, type YAMLError } from 'yaml'
import { LIMITS } from '../limits.ts'
import { errorAt, ProblemsError } from '../problem.ts'
import { refusal, tooDeep, tooManyValues } from './read-project.ts'

const REMEDIES_BY_CODE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BLOCK_AS_IMPLICIT_KEY: 'Put text that contains ": " in quotes, and check the indentation.',
}

/** What comes along when a project is copied from a chat, a web page or an editor. */
const REMEDIES_BY_LINE: [RegExp, string][] = [
  [/^\s*```/, 'Remove the ``` lines around the project.'],
  [/^\s*\/[/*]/, 'Remove this comment.'],
  [/^ *\u00A0|:\u00A0/, 'This line has a no-break space. Replace it with a plain one.'],
]

/** Beside those inside texts. JSON within the limit on values has at most half as many. */
const MAX_LINES = 2 * LIMITS.values

/** The lexer is ten times as fast as the parser, so it counts first. An entry of a list or a map counts as a key and a value. */
function assertCountable(text: string): void {
  let [entries, scalars, lines, brackets] = [0, 0, 0, 0]
  let isPlain = false
  for (const lexeme of new Lexer().lex(text)) {
    const mark: string = isPlain ? '' : lexeme
    isPlain = mark === CST.SCALAR
    if ((mark === '[' || mark === '{') && ++brackets > LIMITS.nesting) throw tooDeep()
    if (mark === ']' || mark === '}') brackets--
    if (brackets > 0 ? mark === ',' : mark === '-' || mark === ':') entries++
    if (isPlain || `"'[{*&!?`.includes(mark[0] ?? ' ')) scalars++
    if (Math.max(2 * entries, scalars) > LIMITS.values) throw tooManyValues()
    if ((mark === '\n' || mark === CST.DOCUMENT) && ++lines > MAX_LINES) {
      throw refusal('too-large', `The file has more than ${MAX_LINES.toLocaleString('en')} lines, which is the limit.`)
    }
  }
}

/** The library needs a kilobyte for each open bracket and has no limit of its own, so that is checked as it goes. */
function* tokensWithinLimits(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine)
  lines.addNewLine(0)
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme)
    // Beside the collections, the stack holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) throw tooDeep()
  }
  yield* parser.end()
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

/** Parses YAML, and so JSON too. Throws a ProblemsError with the line of the first fault. */
export function parseYaml(source: string, lines: LineCounter): Document {
  // YAML takes a lone carriage return for a line break, but the library does not.
  const text = source.replace(/\r\n?/g, '\n')
  const refuseAt = (offset: number, code: string, message: string) =>
    new ProblemsError([{ ...errorAt([], code, message), line: lines.linePos(offset).line }])

  assertCountable(text)
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' })
  const [first, ...others] = composer.compose(tokensWithinLimits(text, lines), true, text.length)
  const yaml = first as Document

  // An unknown tag is only a warning to the library, but it swallows the first word of a text such as `!Important`.
  const [fault] = [...yaml.errors, ...yaml.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')]
  if (fault) {
    const line = text.split('\n', lines.linePos(fault.pos[0]).line).at(-1) ?? ''
    const remedy =
      REMEDIES_BY_LINE.find(([pattern]) => pattern.test(line))?.[1] ??
      REMEDIES_BY_CODE[fault.code] ??
      `${fault.message}. Check the quotes, brackets and indentation here.`
    throw refuseAt(fault.pos[0], 'syntax', `This is not valid ${/^\s*\{/.test(text) ? 'JSON' : 'YAML'}. ${remedy}`)
  }
  const second = others.find(({ contents }) => !isScalar(contents) || contents.value !== null)
  if (second)
    throw refuseAt(second.range[0], 'syntax', 'A file holds one project. Remove the "---" and what follows it.')
  const repeated = findRepeatedKey(yaml)
  if (repeated) {
    throw refuseAt(repeated.offset, 'duplicate-key', `The key "${repeated.key}" is there twice. Rename or remove one.`)
  }
  return yaml
}
