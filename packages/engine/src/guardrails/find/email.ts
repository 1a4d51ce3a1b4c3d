import isEmail from 'validator/lib/isEmail.js'
import { type Detector, type Range, startOfRun, textBefore } from './detector.ts'

// Scripts without spaces are left out, or an address would swallow the sentence around it.
const LETTER = String.raw`\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{M}\d`
const IN_NAME = new RegExp(`[${LETTER}._%+'-]`, 'u')
const IN_ADDRESS = new RegExp(`[${LETTER}._%+'@-]`, 'u')
const DOMAIN = new RegExp(
  String.raw`@(?:[${LETTER}-]{1,63}\.){1,8}(?:xn--[a-z\d-]+|[${LETTER.slice(0, -2)}]{2,63})`,
  'gu',
)
const PICTURE = /^@\dx\.(?:png|jpe?g|gif|webp|svg|avif)$/i
const LONGEST_NAME = 64

export const email: Detector = {
  find(text) {
    const ranges: Range[] = []
    for (const { 0: domain, index } of text.matchAll(DOMAIN)) {
      const before = textBefore(text, index, LONGEST_NAME)
      // Quotes, Markdown's emphasis and an ellipsis belong to the sentence.
      const name = before.slice(startOfRun(before, before.length, IN_NAME)).replace(/^(?:.*\.\.)?[._%+'-]*/, '')
      if (!PICTURE.test(domain) && isEmail(name + domain))
        ranges.push({ start: index - name.length, end: index + domain.length })
    }
    return ranges
  },
  unsettledFrom: (text) => startOfRun(text, text.length, IN_ADDRESS),
}
