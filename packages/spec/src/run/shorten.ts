const startOf = (text: string, maxChars: number) => text.slice(0, maxChars).replace(/[\uD800-\uDBFF]$/, '')

/** Cuts a text that is too long for a model, between characters, and says so. */
export const shorten = (text: string, maxChars: number): string =>
  text.length > maxChars
    ? `${startOf(text, maxChars)}\n[Cut here: only the first ${maxChars} characters are shown.]`
    : text

/** Cuts a text that a person reads, such as one inside a sentence. */
export const ellipsize = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${startOf(text, maxChars)}…` : text
