import type { Dialect } from '../markup/split-reply.ts'

const TAGS = { bold: 'b', italic: 'i', strike: 's', code: 'code', block: 'pre' }

const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')

export const TELEGRAM_HTML: Dialect = {
  maxLength: 4_096,
  write({ text, styles, href }) {
    // Telegram refuses a message that has only tags and spaces.
    if (!text.trim()) return text
    const html = styles.reduce((inner, style) => `<${TAGS[style]}>${inner}</${TAGS[style]}>`, escapeHtml(text))
    return href ? `<a href="${href.replaceAll('&', '&amp;')}">${html}</a>` : html
  },
}
