import { type CountryCode, isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max'
import { type Detector, type Metered, type Range, startOfRun, textBefore } from './detector.ts'
import { type DigitRun, digitRuns, firstOpenRun, isColumn, spanOf, stretchesFrom } from './digit-runs.ts'
import { ID_WORD } from './labels.ts'

const GAP = /^[ \n./()ー-]{1,3}$/
const [SHORTEST, LONGEST] = [7, 17]
const [BEFORE, AFTER] = [48, 16]

const PHONE_WORD =
  /(?:(?<!\bi|head|ear|smart|micro)phone|\b(?:message|text)s? to|answering|t[eé]l[eé]?fon|\bt[eé]l\b|mobil|\bcell|\bcall|\bring\b|\bdial|\bfax|whatsapp|\bsms|\btext (?:me|us)|\breach|\bcontact|my number|handy|rufnummer|portable|m[oó]vil|celular|телефон|电话|手机|電話|携帯|전화|هاتف)[^\d.!?]{0,24}(?:\. ?)?$/i
const PHONE_WORD_AFTER = /^[ (-]{1,2}(?:office|fax|mobile|cell|home|work)\b/i
const EXTENSION = /^ ?(?:x|ext\.? ?)\d{1,6}(?!\d)/i
const NORTH_AMERICAN = /^(?:(?:00)?1[ .-]?)?(?:\(\d{3}\) ?\d{3}[ .-]?|[2-9]\d\d([.-])\d{3}\1)\d{4}$/
/** Most countries write a 0 before the area code, or put the code in brackets. */
const NATIONAL = /^(?:0[1-9]\d{0,3}(?:[ ./-]{1,3}\d{2,8}){1,4}|\(\d{2,5}\) ?\d{2,8}(?:[ .-]\d{2,5}){0,3})$/
const DATE = /^(?:(?:19|20)\d\d([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:19|20)?\d\d)(?![\d./-])/
/** Numbers of other kinds: an amount, an IP address, a US social security number or ZIP code. */
const OTHER = /^(?:\d+\.\d+|\d{1,3}(?:[ .]\d{3})+\.\d\d|\d{1,3}(?:\.\d{1,3}){3}|\d{3}-\d\d-\d{4}|\d{5}-\d{4})$/
const JOINED_BEFORE = /(?:[a-z\d][_/-]?|[#$€£¥] ?|\d[.,:])$/i
const JOINED_AFTER = /^(?:[_-]?[a-z\d]|[.,:]\d{1,2}(?!\d)| ?(?:[%$€£]|(?:eur|usd|gbp)\b))/i

function isInternational(digits: string, isLengthEnough = false): boolean {
  const number = parsePhoneNumberFromString(`+${digits}`)
  return Boolean(number?.isValid() || (isLengthEnough && number?.isPossible()))
}

/** The range of the stretch with its `+`, bracket and extension, if it is a phone number. */
function phoneAt(
  text: string,
  groups: Range[],
  isFirst: boolean,
  run: DigitRun,
  countries: CountryCode[],
  metered: Metered,
) {
  const span = spanOf(groups)
  const following = text.slice(span.end, span.end + AFTER)
  const isLast = span.end === run.end || /^(?:\n| ?\/ )/.test(following)
  if (!isLast && !following.startsWith(' ')) return undefined
  const body = text.slice(span.start, span.end)
  if (isColumn(body)) return undefined
  const lead = (/^\d+\)/.test(body) ? /(?:\+ ?\(|\(\+?)$/ : /\+ ?$/).exec(textBefore(text, span.start, 3))?.[0] ?? ''
  const written = (lead + body).replace(/[\nー]/g, ' ')
  const isNorthAmerican = NORTH_AMERICAN.test(written)
  if (!isFirst && !isNorthAmerican) return undefined

  const extension = EXTENSION.exec(following)?.[0] ?? ''
  const range = { start: span.start - lead.length, end: span.end + extension.length }
  const before = textBefore(text, range.start, BEFORE)
  if (DATE.test(body) || (!extension && JOINED_AFTER.test(following))) return undefined
  const digits = body.replace(/\D/g, '')
  if (lead.includes('+') && !/\d$/.test(before)) {
    if (/^\d{4,}\.\d\d?$/.test(body)) return undefined
    if (metered(() => isInternational(digits, isLast && digits.length >= 10))) return range
  }
  if (ID_WORD.test(before) || OTHER.test(body)) return undefined
  const isNamed = PHONE_WORD.test(before) || PHONE_WORD_AFTER.test(following.slice(extension.length))
  if (JOINED_BEFORE.test(before) && !(isNamed && /(?:phone|tel|fax)[ #-]{0,2}$/i.test(before))) return undefined
  if (isNorthAmerican) return range
  if (isNamed && (isLast || run.digits > 16) && digits.length <= 15) return range
  if (!isLast) return undefined
  if (NATIONAL.test(written) && digits.length >= (lead ? 8 : 9) && digits.length <= 12) return range
  if (digits.startsWith('00') && metered(() => isInternational(digits.slice(2)))) return range
  return countries.some((country) => metered(() => isDialledIn(country, digits))) ? range : undefined
}

/** The library also takes a number without its national prefix, which in Germany would be almost any number. */
function isDialledIn(country: CountryCode, digits: string): boolean {
  const number = parsePhoneNumberFromString(digits, country)
  return Boolean(number?.isValid() && digits.endsWith(number.formatNational().replace(/\D/g, '')))
}

function phonesIn(text: string, run: DigitRun, countries: CountryCode[], metered: Metered): Range[] {
  const phones: Range[] = []
  for (const [first, { start }] of run.groups.entries()) {
    const lastEnd = phones.at(-1)?.end ?? Number.NEGATIVE_INFINITY
    if (start < lastEnd) continue
    const isFirst = first === 0 || text[start - 1] === '\n' || start - lastEnd <= 3
    for (const groups of stretchesFrom(run.groups, first, SHORTEST, LONGEST)) {
      const phone = phoneAt(text, groups, isFirst, run, countries, metered)
      if (!phone) continue
      phones.push(phone)
      break
    }
  }
  return phones
}

/** `codes` name the countries whose numbers count even with no prefix, grouping or word that marks them. */
export function createPhoneDetector(codes: readonly string[]): Detector {
  const countries = codes.filter((code) => isSupportedCountry(code))
  return {
    find(text, metered) {
      const phones: Range[][] = []
      for (const run of digitRuns(text, GAP))
        if (run.digits >= SHORTEST) phones.push(phonesIn(text, run, countries, metered))
      return phones.flat()
    },
    unsettledFrom(text) {
      const open = firstOpenRun(text, GAP, SHORTEST, AFTER)
      const lead = startOfRun(text, open, /[+( ]/)
      return lead + text.slice(lead, open).search(/[+(]|$/)
    },
  }
}
