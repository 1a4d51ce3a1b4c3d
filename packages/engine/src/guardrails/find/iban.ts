import { countrySpecs, isValidIBAN } from 'ibantools'
import type { Detector, Range } from './detector.ts'

const START = /(?:(?<![a-z\d])|(?<=iban))[a-z]{2}(?= ?\d\d)/gi
const UNFINISHED_START = /(?:(?<![a-z\d])|(?<=iban))[a-z](?:[a-z] ?\d?)?$/i
const ALPHANUMERIC = /[a-z\d]/i
const GAP = /[ \n.+-]/
const LONGEST_GAP = 3

/** Reads as many characters as the country's IBANs have. `end` is where it stopped. */
function read(text: string, start: number): { end: number; isValid: boolean } {
  const length = countrySpecs[text.slice(start, start + 2).toUpperCase()]?.chars ?? 0
  let number = ''
  let end = start
  for (let gap = 0; number.length < length && end < text.length; end++) {
    const character = text.charAt(end)
    if (ALPHANUMERIC.test(character)) {
      number += character
      gap = 0
    } else if (!GAP.test(character) || ++gap > LONGEST_GAP) break
  }
  return { end, isValid: !/\d/.test(text.charAt(end)) && isValidIBAN(number.toUpperCase()) }
}

export const iban = {
  find(text: string) {
    const ranges: Range[] = []
    for (const { index: start } of text.matchAll(START)) {
      const { end, isValid } = read(text, start)
      if (isValid) ranges.push({ start, end })
    }
    return ranges
  },
  unsettledFrom(text: string) {
    for (const { index } of text.matchAll(START)) if (read(text, index).end === text.length) return index
    return text.length - (UNFINISHED_START.exec(text.slice(-10))?.[0].length ?? 0)
  },
} satisfies Detector
