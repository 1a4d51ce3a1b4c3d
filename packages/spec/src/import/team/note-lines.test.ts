import { expect, it } from 'vitest'
import { noteLines } from './note-lines.ts'

it.each([
  ['## Set **up** first', 'Set up first'],
  [
    '> See [the guide](https://example.com/a_b_c) or <https://example.com>',
    'See the guide (https://example.com/a_b_c) or https://example.com',
  ],
  ['- Add `SHOP_KEY`\r\n  * then _test_\n---\n2. Publish', '• Add SHOP_KEY\n  • then test\n\n2. Publish'],
  ['```sh\n# keep *this*\n```\n# Done', '# keep *this*\nDone'],
  ['#support gets 2 * 3 * order_id_list & <your key>', '#support gets 2 * 3 * order_id_list & <your key>'],
  ['*a '.repeat(50_000), '*a '.repeat(50_000)],
])('takes the marks out of note %#', (markdown, text) => {
  expect(noteLines(markdown).join('\n')).toBe(text)
})
