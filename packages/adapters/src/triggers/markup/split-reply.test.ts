import fc from 'fast-check'
import { expect, it } from 'vitest'
import { GOOGLE_CHAT_TEXT } from '../google-chat/index.ts'
import { TELEGRAM_HTML } from '../telegram/telegram-html.ts'
import { WHATSAPP_TEXT } from '../whatsapp/index.ts'
import { splitReply } from './split-reply.ts'
import { styledText } from './styled-text.ts'

it.each([
  ['# Your *order*', '<b>Your </b><i><b>order</b></i>', '*Your* *_order_*'],
  ['**Paid** and ~~lost~~ `a<b`', '<b>Paid</b> and <s>lost</s> <code>a&lt;b</code>', '*Paid* and ~lost~ `a<b`'],
  ['- one\n  1. two\n- [x] done', '• one\n  1. two\n☑ done', '• one\n  1. two\n☑ done'],
  ['```js\nif (a && b)\n```', '<pre>if (a &amp;&amp; b)</pre>', '```\nif (a && b)\n```'],
  ['| Item | Price |\n|-|-|\n| Boots | 90 |', '<b>Item</b>: Boots\n<b>Price</b>: 90', '*Item*: Boots\n*Price*: 90'],
  ['| Item | Price |\n|-|-|', '<b>Item</b>: \n<b>Price</b>:', '*Item*: \n*Price*:'],
  [
    '[Track](https://a.example/?x=1&y=2)',
    '<a href="https://a.example/?x=1&amp;y=2">Track</a>',
    'Track (https://a.example/?x=1&y=2)',
  ],
  [
    '![](https://a.example/p.png)',
    '<a href="https://a.example/p.png">https://a.example/p.png</a>',
    'https://a.example/p.png',
  ],
  [
    '[Call](tg://user?id=1) <b>now</b>',
    'Call (tg://user?id=1) &lt;b&gt;now&lt;/b&gt;',
    'Call (tg://user?id=1) <b>now</b>',
  ],
  ['A &amp; B<br>`&lt;`', 'A &amp; B\n<code>&amp;lt;</code>', 'A & B\n`&lt;`'],
  ['a_b_c 2 * 3 \\*x\\*', 'a_b_c 2 * 3 *x*', 'a_b_c 2 * 3 *x*'],
])('%j is fitted to each service', (markdown, telegram, whatsapp) => {
  expect([splitReply(markdown, TELEGRAM_HTML), splitReply(markdown, WHATSAPP_TEXT)]).toEqual([[telegram], [whatsapp]])
})

it('links in Google Chat, and never mentions anybody', () => {
  expect(splitReply('[Track](https://a.example)', GOOGLE_CHAT_TEXT)).toEqual(['<https://a.example|Track>'])
  for (const markdown of ['<users/all>', '\\<users/all>', '<users\\/all>', '`<users/all>`']) {
    expect(splitReply(markdown, GOOGLE_CHAT_TEXT)[0]).not.toContain('<users/')
  }
})

it('cuts between paragraphs, closes a code block that it cuts, and sends nothing for nothing', () => {
  const split = (markdown) => splitReply(markdown, { ...TELEGRAM_HTML, maxLength: 30 })
  expect(split('The first paragraph.\n\nThe second one.')).toEqual(['The first paragraph.', 'The second one.'])
  expect(split('```\nline number 1\nline number 2\n```')).toEqual([
    '<pre>line number 1</pre>',
    '<pre>\nline number 2</pre>',
  ])
  expect(split('👨‍👩‍👧'.repeat(4))).toEqual(['👨‍👩‍👧'.repeat(3), '👨‍👩‍👧'])
  expect(split(' \n')).toEqual([])
})

it.each([`[x](https://a.example/?${'&'.repeat(900)})`, `${'>'.repeat(9_000)} x`])(
  'sends hostile Markdown %# as text',
  (markdown) => {
    const messages = splitReply(markdown, TELEGRAM_HTML)
    expect(messages.length).toBeGreaterThan(1)
    expect(messages.filter((message) => message.length > 4_096 || message.includes('<'))).toEqual([])
  },
)

it('keeps every character, within the limit, in messages whose tags are balanced', () => {
  const word = fc.constantFrom(
    'word',
    ' ',
    '\n',
    '\n\n',
    '**',
    '_',
    '`',
    '```\n',
    '&',
    '<',
    '😀',
    '- ',
    '[a](https://a.example)',
  )
  const property = fc.property(fc.array(word, { maxLength: 200, size: 'max' }), (words) => {
    const markdown = words.join('')
    const messages = splitReply(markdown, { ...TELEGRAM_HTML, maxLength: 120 })
    for (const message of messages) {
      expect(message.length).toBeLessThanOrEqual(120)
      expect(message).not.toMatch(/\p{Surrogate}/u)
      expect(message.split(/<\w/).length).toBe(message.split('</').length)
    }
    const shown = messages
      .join('')
      .replace(/<.*?>|\s/g, '')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>')
      .replaceAll('&amp;', '&')
    expect(shown).toBe(
      styledText(markdown)
        .map(({ text }) => text)
        .join('')
        .replace(/\s/g, ''),
    )
  })
  fc.assert(property, { seed: 8, numRuns: 200 })
})
