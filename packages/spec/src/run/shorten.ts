/** Cuts a text that is too long for a model, between characters, and says so. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text
  const start = text.slice(0, maxChars).replace(/[\uD800-\uDBFF]$/, '')
  return `${start}\n[Cut here: only the first ${maxChars} characters are shown.]`
}
