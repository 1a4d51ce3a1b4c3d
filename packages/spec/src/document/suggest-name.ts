import { MAX_NAME_LENGTH } from './name-rules.ts'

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
