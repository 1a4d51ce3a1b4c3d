import { nameSchema, suggestName } from '@baton/spec'

/** The name that typed text stands for: itself if it is valid, else its kebab-case form. Undefined if it has none. */
export function offerProjectName(typed: string): string | undefined {
  const text = typed.trim()
  if (nameSchema.safeParse(text).success) return text
  if (!/[a-z\d]/i.test(text.normalize('NFKD'))) return undefined
  return suggestName(text, { style: 'kebab', fallback: 'project' })
}
