const DATE_OR_TIME = /\b(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d(:\d\d)?)\b/g
const NUMBER = /\b(?:[A-Za-z]{1,10}-?)?\d+(?:[,.-]\d+)*/g
const YEAR = /^(19|20)\d\d$/

const digitsOf = (text: string) => text.replace(/[.,]00$/, '').replace(/\D/g, '')

/** The IDs and numbers of three digits or more in a text. Dates, times and years are left out: models reword those. */
export function numbersIn(text: string): string[] {
  const numbers = text.normalize('NFKC').replace(DATE_OR_TIME, ' ').match(NUMBER) ?? []
  return [...new Set(numbers)].filter((number) => digitsOf(number).length >= 3 && !YEAR.test(number))
}

/** Whether a text has the number, however its digits are grouped. */
export const hasNumber = (text: string, number: string): boolean =>
  text
    .normalize('NFKC')
    .replace(/(?<=\d)[\s,.'-](?=\d)/g, '')
    .includes(digitsOf(number))
