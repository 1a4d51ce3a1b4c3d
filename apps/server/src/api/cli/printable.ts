/** Spells out control characters, so that a model's or a file's text cannot move the cursor or rewrite a prompt. */
export const printable = (text: string): string =>
  text.replace(/[^\P{Cc}\n\t]/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`)
