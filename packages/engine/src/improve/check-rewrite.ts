import {
  behaviours,
  leavesOf,
  type Path,
  PLACEHOLDER,
  type Project,
  setupsOf,
  type TestCase,
  toolsOfProject,
  valueAt,
} from '@baton/spec'
import { newErrors, withEdits } from '@baton/spec/building'
import type { CaseEvidence } from './search-state.ts'
import { wordingAt } from './wording.ts'

const MAX_GROWTH_CHARS = 800
/** Instructions with more different words than this must keep half of them. No case may test the rules that would go. */
const SHORT_TEXT_WORDS = 25
/** So many words in a row are a quotation, and no chance. */
const QUOTED_WORDS = 6

const ADDRESS = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:https?:\/\/|www\.)[^\s"')]*[\w/]/g
const NUMBER = /\d+(?:[.,]\d+)*/g
const PERSON =
  /(?:[Nn]ame is|I am|I['’]m|[Tt]his is|Mrs?\.?|Ms\.?|[Rr]egards,|[Tt]hanks,) (\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)/gu

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []
/** For finding whole words, whatever stands between them. */
const spaced = (text: string) => ` ${wordsOf(text).join(' ')} `
const matchesOf = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? []
const placeholdersOf = (text: string) => matchesOf(text, PLACEHOLDER).map((written) => written.replace(/\s/g, ''))
const textsIn = (value: unknown) => leavesOf(value).filter((leaf) => typeof leaf === 'string')
const firstNotIn = (items: string[], others: string[]) => items.find((item) => !others.includes(item))

interface Rewrite {
  project: Project
  path: Path
  text: string
  /** The cases that the search learns from. */
  cases: TestCase[]
  evidence: CaseEvidence[]
}

function whatIsLost({ project, text }: Rewrite, old: string): string | undefined {
  const mentioned = [...toolsOfProject(project)].flatMap(({ name }) =>
    // A name that is an ordinary word may be meant as one.
    /[A-Z_\d]/.test(name) && spaced(old).includes(spaced(name)) ? name : [],
  )
  return (
    firstNotIn(placeholdersOf(old), placeholdersOf(text)) ??
    mentioned.find((name) => !spaced(text).includes(spaced(name))) ??
    firstNotIn(matchesOf(old, ADDRESS), matchesOf(text, ADDRESS)) ??
    firstNotIn(matchesOf(old.replace(/^\s*\d+[.)]/gm, ''), NUMBER), matchesOf(text, NUMBER))
  )
}

/** It does not say which words, since its sentence is kept and they may be a customer's. */
function whatIsPasted({ project, text, cases, evidence }: Rewrite, old: string): string | undefined {
  const isNew = (phrase: string) => spaced(text).includes(spaced(phrase)) && !spaced(old).includes(spaced(phrase))
  const team = spaced(textsIn([...behaviours(project)]).join(' '))
  const isForeign = (phrase: string) => isNew(phrase) && !team.includes(spaced(phrase))
  const messages = cases.flatMap(({ turns = [] }) => turns.map(({ message }) => message))
  const said = evidence.flatMap(({ earlier, message, steps, reply }) => [
    earlier,
    message,
    reply,
    ...steps.map(({ text }) => text),
  ])

  if (firstNotIn(matchesOf(text, ADDRESS), matchesOf(old, ADDRESS))) return 'an address'
  const material = [...textsIn(cases), ...said, ...evidence.flatMap(({ faults }) => faults)]
  if (material.some((one) => matchesOf(one, NUMBER).some((number) => number.length > 1 && isNew(number))))
    return 'a number from a case'
  const asked = spaced(messages.join(' '))
  // One word that the team or its customers use anyway, such as "return", gives no answer away.
  const givesAway = (phrase: string) =>
    wordsOf(phrase).length > 1 ? isNew(phrase) : isForeign(phrase) && !asked.includes(spaced(phrase))
  const answers = cases.flatMap(setupsOf).flatMap(([, { expect }]) => expect?.contains ?? [])
  if (answers.some(givesAway)) return "a case's expected answer"
  const names = said.flatMap((one) => [...one.matchAll(PERSON)].flatMap(([, name = '']) => name.split(' ')))
  if (names.some(isForeign)) return "a customer's name"
  const runs = said.flatMap((one) =>
    wordsOf(one).flatMap((_, at, words) =>
      at + QUOTED_WORDS <= words.length ? words.slice(at, at + QUOTED_WORDS).join(' ') : [],
    ),
  )
  return runs.some(isForeign) ? 'a passage from a case' : undefined
}

/** Why a rewrite may not be tried, in a sentence for both the model and the user. */
export function refusalOf(rewrite: Rewrite): string | undefined {
  const { project, path, text } = rewrite
  const { text: old, tool } = wordingAt(project, path)
  if (wordsOf(text).length === 0) return 'It is empty.'
  if (spaced(text) === spaced(old)) return 'It is the same text as before.'
  if (text.length > old.length + MAX_GROWTH_CHARS) return 'It is too long.'
  // What Baton makes of a name is nobody's wording.
  const isDefault = tool !== undefined && !valueAt(project, path)
  const lost = isDefault ? undefined : whatIsLost(rewrite, old)
  if (lost) return `It leaves out ${lost}, which must stay.`
  const [had, has] = [new Set(wordsOf(old)), new Set(wordsOf(text))]
  const keptWords = [...had].filter((word) => has.has(word)).length
  if (!tool && had.size > SHORT_TEXT_WORDS && keptWords < had.size / 2) return 'It leaves out most of the instructions.'
  if (firstNotIn(placeholdersOf(text), placeholdersOf(old))) return 'It adds a placeholder in {{ }}.'
  const pasted = whatIsPasted(rewrite, old)
  if (pasted) return `It puts in ${pasted}, where a general rule is needed.`
  const [problem] = newErrors(project, withEdits(project, [{ path, value: text }]))
  return problem && `It breaks the project. ${problem.message}`
}
