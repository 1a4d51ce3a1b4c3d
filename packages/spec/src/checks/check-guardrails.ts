import type { Guardrail } from '../guardrails/guardrail-schema.ts'
import { SOUGHT_KEYS } from '../guardrails/guardrail-words.ts'
import { errorAt, type Path, type Problem } from '../problem.ts'
import { DRY_RUN_PROVIDER } from '../providers/provider-presets.ts'
import { compilePattern } from '../types/compile-pattern.ts'

/** `Intl` also names groups of countries, and reads a code that is out of use, such as UK, as its successor. */
function isCountry(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || /^(?:EU|EZ|UN|ZZ|QO)$/.test(code)) return false
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' })
  return names.of(code) !== undefined && new Intl.Locale(`und-${code}`).region === code
}

function patternFault(pattern: string): string | undefined {
  if (pattern === '') return 'Write the pattern to look for.'
  try {
    compilePattern(pattern)
    return undefined
  } catch (error) {
    if (/\(\?<?[=!]|\\[1-9k]/.test(pattern)) return 'A pattern cannot look ahead, look behind or refer back to a group.'
    return `The pattern cannot be read: ${(error as Error).message.replace('error parsing regexp: ', '')}.`
  }
}

function* faultsOf(guardrail: Guardrail): Generator<[Path, string | false | undefined]> {
  const { detect, countries = [], words, pattern, criterion, model, on, action } = guardrail
  const [first, second] = SOUGHT_KEYS.filter((key) => guardrail[key] !== undefined)
  yield [[], !first && 'This guardrail looks for nothing. Give it detect, words, pattern or criterion.']
  yield [[], second && `A guardrail cannot have both ${first} and ${second}. Make a second guardrail for one of them.`]
  yield [['detect'], detect?.length === 0 && 'Choose at least one thing to look for.']
  yield [['words'], words?.every((word) => !word.trim()) && 'Write at least one word to look for.']
  yield [['pattern'], pattern !== undefined && patternFault(pattern)]
  yield [['on'], on?.length === 0 && 'Choose at least one place to look in.']
  for (const code of countries) {
    yield [
      ['countries'],
      !isCountry(code) && `"${code}" is not a country's code. Write two capitals, such as US, GB or DE.`,
    ]
  }
  if (criterion === undefined) return
  yield [['criterion'], !criterion.trim() && 'Say what a text must not contain.']
  yield [['action'], action === 'mask' && 'A model judges a text as a whole, so a criterion can only block.']
  const usesDryRun = [model, ...(model?.fallbacks ?? [])].some((choice) => choice?.provider === DRY_RUN_PROVIDER)
  yield [['model', 'provider'], usesDryRun && 'Dry run cannot judge a text. Choose a real model.']
}

export function* checkGuardrail(guardrail: Guardrail, path: Path): Generator<Problem> {
  for (const [below, message] of faultsOf(guardrail)) {
    if (message) yield errorAt([...path, ...below], 'invalid-guardrail', message)
  }
}
