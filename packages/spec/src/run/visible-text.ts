/** Control characters, those that turn the direction of text, and those that show nothing but a model reads. */
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\u200b\u2028-\u202e\u2060-\u2069\ufeff\u{e0000}-\u{e007f}]/gu

/** Writes out the characters that would make a text read otherwise than it is. */
export const visible = (text: string): string =>
  text.replaceAll('\r\n', '\n').replace(UNSEEN, (char) => `\\u{${char.codePointAt(0)?.toString(16)}}`)

export const oneLine = (text: string): string => visible(text).replace(/\s+/g, ' ').trim()
