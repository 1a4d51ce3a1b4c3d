import * as z from 'zod'

export const MAX_NAME_LENGTH = 64

const CEL_KEYWORDS = new Set(
  'as break const continue else false for function if import in let loop namespace null package return true var void while'.split(
    ' ',
  ),
)

/** The name of a project, agent, definition, tool, trigger or provider. */
export const nameSchema = z
  .string()
  .regex(
    /^[A-Za-z][\w-]{0,63}$/,
    `A name starts with a letter (A to Z) and goes on with letters, digits, _ and -, up to ${MAX_NAME_LENGTH} characters.`,
  )

/** The name of something that expressions refer to, such as a parameter. */
export const identifierSchema = z
  .string()
  .regex(
    /^[A-Za-z]\w{0,63}$/,
    `This name starts with a letter (A to Z) and goes on with letters, digits and _, up to ${MAX_NAME_LENGTH} characters.`,
  )
  .refine((name) => !CEL_KEYWORDS.has(name), 'This word is reserved in expressions. Choose another name.')

function words(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '')
  const spaced = plain.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z])/g, '$1 $2')
  return spaced.toLowerCase().match(/[a-z\d]+/g) ?? []
}

const capitalize = (word: string) => word.charAt(0).toUpperCase() + word.slice(1)

const JOIN = {
  camel: (parts: string[]) => parts.map((word, index) => (index ? capitalize(word) : word)).join(''),
  pascal: (parts: string[]) => parts.map(capitalize).join(''),
  kebab: (parts: string[]) => parts.join('-'),
}

export const kebabCase = (text: string): string => JOIN.kebab(words(text))

/** Returns `name`, or `name` with the lowest number that makes it free, within the length limit. */
export function uniqueName(name: string, taken: Iterable<string>): string {
  const used = new Set(taken)
  let candidate = name.slice(0, MAX_NAME_LENGTH)
  for (let number = 2; used.has(candidate); number++) {
    candidate = name.slice(0, MAX_NAME_LENGTH - String(number).length) + number
  }
  return candidate
}

/** Makes a valid, free name from any text. `fallback` leads where the text gives no Latin letter to start with. */
export function suggestName(
  text: string,
  options: { style: keyof typeof JOIN; fallback: string; taken?: Iterable<string> },
): string {
  const parts = words(text)
  const named = /^[a-z]/.test(parts[0] ?? '') ? parts : [...words(options.fallback), ...parts]
  return uniqueName(JOIN[options.style](named), options.taken ?? [])
}
