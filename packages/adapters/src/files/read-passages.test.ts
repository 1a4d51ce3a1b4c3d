import { expect, it } from 'vitest'
import { sampleDocx, samplePdf } from '../testing/sample-documents.ts'
import { readPassages } from './read-passages.ts'
import { splitText } from './reader/split-text.ts'

async function read(format, content) {
  const all = []
  for await (const { passages } of readPassages(format, [Buffer.from(content)])) all.push(...passages)
  return all.map(({ location, text }) => [location, text])
}

it('gives the passages of a PDF their pages, and finds none on a page without text', async () => {
  expect(await read('pdf', await samplePdf('First\nline', '', 'Third'))).toEqual([
    ['Page 1', 'First\nline'],
    ['Page 3', 'Third'],
  ])
})

it('gives the passages of a Word file and of a web page their headings', async () => {
  expect(await read('docx', await sampleDocx('Größen', 'Boots run small.'))).toEqual([['Größen', 'Boots run small.']])
  const page = `<title>T</title><nav>Menu</nav><script>x()</script><h1>Fees</h1><h2><b>By</b> post</h2>
    <table><tr><td>EU</td><td>5&nbsp;&euro;</td></tr></table>`
  expect(await read('html', page)).toEqual([['Fees › By post', 'EU | 5 €']])
})

it('reads Markdown as it is really saved', async () => {
  const text =
    '\uFEFF---\ntitle: Shop\n---\nReturns\n=======\n\n## Boots\n\n```sh\n# no heading\n```\n\n## Socks are final\n\n# Hats\nA\0 hat.'
  expect(await read('markdown', text.replaceAll('\n', '\r\n'))).toEqual([
    [undefined, 'title: Shop'],
    ['Returns › Boots', '```sh\n# no heading\n```'],
    ['Returns › Socks are final', 'Socks are final'],
    ['Hats', 'A hat.'],
  ])
})

it.each([
  ['pdf', '%PDF-1.7 cut off', /not a PDF file/],
  ['docx', 'PK', /not a Word file/],
  ['text', Buffer.from('\x89PNG', 'latin1'), /an image/],
])('says what is wrong with a broken %s file', async (format, content, message) => {
  await expect(read(format, content)).rejects.toMatchObject({
    code: 'unreadable-file',
    message: expect.stringMatching(message),
  })
})

it.each([
  ['sentences', 'This is a sentence. '.repeat(300), /\.$/],
  ['Chinese', '这是一个句子。'.repeat(600), /。$/],
  ['one long word', `a${'𠮷'.repeat(2_000)}`, /𠮷$/u],
])('cuts %s at the best place, and loses nothing', (_, text, ending) => {
  const passages = [...splitText(text)]
  expect(passages.filter((passage) => passage.length > 1_000 || !ending.test(passage))).toEqual([])
  expect(passages.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''))
})
