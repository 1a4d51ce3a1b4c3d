import creditCardType from 'credit-card-type'
import { type Detector, type Range, textBefore } from './detector.ts'
import { type DigitRun, digitRuns, firstOpenRun, isColumn, spanOf, stretchesFrom } from './digit-runs.ts'
import { iban } from './iban.ts'
import { ID_LABEL } from './labels.ts'

const GAP = /^[ \n.,/_*+`·・ー-]{1,5}$/
const [SHORTEST, LONGEST] = [12, 19]
const [BEFORE, AFTER] = [80, 32]

const CARD_WORD =
  /card|visa|amex|maestro|\bcc|\bpan\b|credit|debit|\bpa(?:y|id)|charge|karte|carte|tarjeta|cart[aã]|kaart|карт|卡|カード|카드|بطاق/i
const EXPIRY_OR_CODE = /^\W{0,4}(?:exp|valid|cv[vc]|(?:0[1-9]|1[0-2]) ?[/.-]? ?(?:20)?[2-4]\d(?!\d)|\d{3}(?![a-z\d-]))/i
/** The lengths of the groups, as they are printed on cards. */
const PRINTED = /^(?:4 4 4(?: [1-4]| 4 [1-3])?|4 6 [45]|6 13)$/
/** The US Postal Service prints its 22 digits in fours too. */
const PARCEL = /^9[1-5]\d\d(?: \d{4}){4} \d\d$/

function passesLuhn(digits: string): boolean {
  let sum = 0
  for (let at = 0; at < digits.length; at++) {
    const value = Number(digits[digits.length - 1 - at]) * (1 + (at % 2))
    sum += value > 9 ? value - 9 : value
  }
  return sum % 10 === 0
}

/** Rare lengths and old ranges fit too many ids and timestamps to be taken for cards with no other sign. */
function issued(digits: string): 'commonly' | 'rarely' | undefined {
  if (!passesLuhn(digits)) return undefined
  if (/^(?:4\d{12}|(?:1800|2131)\d{11})$/.test(digits)) return 'rarely'
  const brand = creditCardType(digits).find(({ lengths }) => lengths.includes(digits.length))
  // Any list of issuers ages.
  if (!brand) return /^[3-6]\d{15}$/.test(digits) ? 'rarely' : undefined
  const isCommon = [16, 19].includes(digits.length) || ['american-express', 'diners-club'].includes(brand.type)
  return isCommon && !/^(?:1800|2131)/.test(digits) ? 'commonly' : 'rarely'
}

/** Whether the number is one piece of a fraction, a hash, a UUID or an id with a prefix. */
function isPartOfId(before: string, after: string, isNamed: boolean): boolean {
  if (/\d\.$/.test(before)) return true
  const left = /[a-z\d]+[_-]?$/i.exec(before)?.[0] ?? ''
  const right = EXPIRY_OR_CODE.test(after) ? '' : (/^(?:[_-]?[a-z\d]+|\.\d)/i.exec(after)?.[0] ?? '')
  if (/\d/.test(left + right)) return true
  return !isNamed && (Boolean(left && right) || /^[A-Z]+-?$|_$/.test(left) || /^[_-]?[A-Z]+$/.test(right))
}

function isCard(text: string, groups: Range[], run: DigitRun): boolean {
  const { start, end } = spanOf(groups)
  const after = text.slice(end, end + AFTER)
  const isPrinted = PRINTED.test(groups.map((group) => group.end - group.start).join(' '))
  const written = text.slice(start, end)
  const before = textBefore(text, start, BEFORE)
  const standsAlone =
    (start === run.start || before.endsWith('\n')) &&
    (end === run.end || after.startsWith('\n') || EXPIRY_OR_CODE.test(after))
  if (groups.length > 1 && !isPrinted && (!standsAlone || isColumn(written))) return false
  const howOften = issued(written.replace(/\D/g, ''))
  if (!howOften) return false
  const isNamed =
    CARD_WORD.test(before) || CARD_WORD.test(after) || /^\W{0,4}(?:exp|cv[vc]|\d\d\/\d\d(?![\d/]))/i.test(after)
  if (howOften === 'rarely' && !(isNamed && (standsAlone || groups.length === 1) && !ID_LABEL.test(before)))
    return false
  if (groups.length > 1 && !isNamed) {
    // Lists, dates and amounts have groups too.
    if (/[,/]/.test(written) && !(isPrinted && start === run.start && end === run.end)) return false
    if (!isPrinted && (/[^\d \n-]/.test(written) || (/-/.test(written) && /\s/.test(written)))) return false
  }
  if (isPrinted && /\s/.test(written)) return true
  if (isPartOfId(before, after, isNamed)) return false
  return isNamed || isPrinted || !ID_LABEL.test(before) || EXPIRY_OR_CODE.test(after)
}

function cardsIn(text: string, run: DigitRun, isInAccount: (index: number) => boolean): Range[] {
  const cards: Range[] = []
  for (const [first, { start }] of run.groups.entries()) {
    if (isInAccount(start)) continue
    // Overlapping stretches are all kept: which of them is the card cannot be known.
    const groups = stretchesFrom(run.groups, first, SHORTEST, LONGEST).find((stretch) => isCard(text, stretch, run))
    if (groups) cards.push(spanOf(groups))
  }
  return cards
}

export const card: Detector = {
  find(text) {
    const runs: DigitRun[] = []
    for (const run of digitRuns(text, GAP)) {
      if (run.digits >= SHORTEST && !PARCEL.test(text.slice(run.start, run.end))) runs.push(run)
    }
    if (runs.length === 0) return []
    const inAccount = new Uint8Array(text.length)
    for (const { start, end } of iban.find(text)) inAccount.fill(1, start, end)
    return runs.flatMap((run) => cardsIn(text, run, (index) => inAccount[index] === 1))
  },
  unsettledFrom: (text) => Math.min(firstOpenRun(text, GAP, SHORTEST, AFTER), iban.unsettledFrom(text)),
}
