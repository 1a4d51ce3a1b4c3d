import { randomBytes } from 'node:crypto'
import { Document, Header, HeadingLevel, Packer, Paragraph, Table, TableCell, TableRow } from 'docx'
import { zipSync } from 'fflate'
import { PDFDocument } from 'pdf-lib'
import { expect, it } from 'vitest'
import { japanesePdf, samplePdf } from '../../testing/sample-documents.ts'
import { samplePptx, sampleXlsx } from '../../testing/sample-office.ts'
import { answer } from './answer.ts'
import { splitText } from './split-text.ts'

async function read(format, content) {
  const batches = []
  for await (const batch of answer({ wanted: 'passages', format }, Buffer.from(content))) batches.push(batch)
  const passages = batches.flatMap((batch) => batch.passages).map(({ location, text }) => [location, text])
  expect(passages.filter(([, text]) => text.length > 1_000)).toEqual([])
  return { ...batches.at(-1), passages }
}
const passagesOf = async (format, content) => (await read(format, content)).passages
const range = (length) => Array.from({ length }, (_, at) => at + 1)

it('gives the passages of a PDF their pages, and names those with no text but their number', async () => {
  expect(await read('pdf', await samplePdf('', 'Second\nline', 'Page 3 of 4', ''))).toMatchObject({
    passages: [
      ['Page 2', 'Second\nline'],
      ['Page 3', 'Page 3 of 4'],
    ],
    barePages: [1, 3, 4],
  })
})

it('reads a Japanese PDF whose font is not embedded', async () => {
  expect(await passagesOf('pdf', await japanesePdf('返品は三十日以内'))).toEqual([['Page 1', '返品は三十日以内']])
})

it('reads what was typed into a PDF form', async () => {
  const pdf = await PDFDocument.create()
  const field = pdf.getForm().createTextField('Order')
  field.setText('A-17')
  field.addToPage(pdf.addPage())
  expect(await passagesOf('pdf', await pdf.save())).toEqual([['Page 1', 'Order: A-17']])
})

it('joins the words that line ends break, also between pages, and keeps real hyphens', async () => {
  const words = {
    'reim-\nbursement': 'reimbursement',
    'with-\nout': 'without',
    'Rücker-\nstattung': 'Rückerstattung',
    'WAR-\nRANTY': 'WARRANTY',
    'third-\nparty': 'third-party',
    'state-of-\nthe-art': 'state-of-the-art',
    'non-\nleather': 'non-leather',
    'XK-\n123': 'XK-123',
    '30-\nday': '30-day',
    'Baden-\nBaden': 'Baden-Baden',
    'on-line on-\nline': 'on-line on-line',
    'pre-\nand': 'pre- and',
  }
  const pdf = await samplePdf(`${Object.keys(words).join('\n')}\nthe guar-\n1`, 'antee holds\n2')
  expect(await passagesOf('pdf', pdf)).toEqual([
    ['Page 1', `${Object.values(words).join('\n')}\nthe guarantee\n1`],
    ['Page 2', 'holds\n2'],
  ])
})

it('reads a Word file with its headings, its header and its tables', async () => {
  const row = (...cells) =>
    new TableRow({ children: cells.map((text) => new TableCell({ children: [new Paragraph(text)] })) })
  const children = [
    new Paragraph({ text: 'Größen', heading: HeadingLevel.HEADING_1 }),
    new Table({ rows: [row('Item', 'Size', 'Price'), row('Boot', '', '49'), row('Hat', 'M', '12')] }),
    new Paragraph({ text: 'Terms', style: 'Chapter' }),
    new Table({ rows: [row('Warranty', 'Two years'), row('Returns', '30 days')] }),
  ]
  const styles = { paragraphStyles: [{ id: 'Chapter', name: 'Chapter', paragraph: { outlineLevel: 1 } }] }
  const headers = { default: new Header({ children: [new Paragraph('Acme')] }) }
  expect(
    await passagesOf('docx', await Packer.toBuffer(new Document({ styles, sections: [{ headers, children }] }))),
  ).toEqual([
    [undefined, 'Acme'],
    ['Größen', 'Item: Boot | Price: 49\nItem: Hat | Size: M | Price: 12'],
    ['Größen › Terms', 'Warranty | Two years\nReturns | 30 days'],
  ])
})

it('reads a page without its menus, and keeps each value with its row, its column or its term', async () => {
  const page = `<title>T</title><nav>Menu</nav><script>x()</script><h1>Fees</h1><h2><b>By</b> post</h2>
    <table><tr><th rowspan=2>Zone<th rowspan=2>Size<th colspan=2>Price<tr><th>Net<th>Gross
    <tr><td rowspan=2>EU<td>S<td>5&nbsp;&euro;<td><p>6<p>or 7<tr><td>L<td colspan=2>Free</table>
    <h2>Terms</h2><dl><dt>Warranty<dd>Two years<div><dt>Return<dt>Exchange<dd>30 days<dd>Unworn</div></dl>
    <table><tr><td><h2>Steps</h2><ol start=3><li><p>Pack</p><li>Send <i>it</i></ol><td>Soon</table>`
  expect(await passagesOf('html', page)).toEqual([
    [
      'Fees › By post',
      'Zone: EU | Size: S | Price Net: 5 € | Price Gross: 6 or 7\nZone: EU | Size: L | Price Net: Free | Price Gross: Free',
    ],
    ['Fees › Terms', 'Warranty: Two years\nReturn, Exchange: 30 days\nReturn, Exchange: Unworn'],
    ['Fees › Steps', '3. Pack\n\n4. Send it\n\nSoon'],
  ])
})

it('reads Markdown as it is really saved', async () => {
  const text =
    '\uFEFF---\ntitle: Shop\n---\nReturns\n=======\n\n## Boots\n\n```sh\n# no heading\n```\n\n## Socks are final\n\n# Hats\nA\0 hat.'
  expect(await passagesOf('markdown', text.replaceAll('\n', '\r\n'))).toEqual([
    [undefined, 'title: Shop'],
    ['Returns › Boots', '```sh\n# no heading\n```'],
    ['Returns › Socks are final', 'Socks are final'],
    ['Hats', 'A hat.'],
  ])
})

const ITEMS = range(100).map((number) => [`Item ${number}`, `${number}.50`])
it.each([
  [
    'markdown',
    `# Prices\n| Name | Cost |\n|---|--:|\n${ITEMS.map((row) => `| ${row.join(' | ')} |`).join('\n')}`,
    'Prices',
  ],
  ['csv', `Prices\n\nName;Cost\n${ITEMS.map((row) => row.join(';')).join('\n')}`, 'Prices'],
  ['xlsx', sampleXlsx({ Shop: { rows: [['Prices'], ['Name', 'Cost'], ...ITEMS] } }), 'Sheet Shop › Prices'],
  ['pptx', samplePptx({ title: 'Prices', table: [['Name', 'Cost'], ...ITEMS] }), 'Slide 1 › Prices'],
  ['json', JSON.stringify({ Prices: ITEMS.map(([Name, Cost]) => ({ Name, Cost })) }), 'Prices'],
])(
  "keeps every row of a long table in %s whole, with its heading and its columns' names",
  async (format, content, location) => {
    const passages = await passagesOf(format, content)
    expect(passages.map(([each]) => each)).toEqual([location, location, location])
    expect(passages.flatMap(([, text]) => text.split('\n'))).toEqual(
      ITEMS.map(([name, cost]) => `Name: ${name} | Cost: ${cost}`),
    )
  },
)

it('reads a table in a Markdown list, and one in HTML with empty lines', async () => {
  const text =
    '- Sizes\n\n  | A | B |\n  |-|-|\n  | 1 | 2 | 3 |\n\n<table><tr><th>C<th>D<th>E\n\n<tr><td>4<td>5</table>'
  expect(await passagesOf('markdown', text)).toEqual([[undefined, 'Sizes\nA: 1 | B: 2 | 3\nE\nC: 4 | D: 5']])
})

it("repeats a row's first cell and the column's name when one cell fills passages", async () => {
  const passages = await passagesOf('csv', `Name,Story\nHat,${'It is warm. '.repeat(200)}`)
  expect(passages.map(([, text]) => text.slice(0, 19))).toEqual(range(3).map(() => 'Name: Hat | Story: '))
})

it('reads the notes of slides, and says what it leaves out', async () => {
  const slides = samplePptx({ title: 'Draft', isHidden: true }, { title: 'Plan', notes: 'Smile' }, { title: 'Thanks' })
  expect(await read('pptx', slides)).toMatchObject({
    passages: [
      ['Slide 2 › Plan', 'Notes: Smile'],
      ['Slide 3 › Thanks', 'Thanks'],
    ],
    note: 'Left out: the hidden slide 1.',
  })
  expect(await read('xlsx', sampleXlsx({ Costs: { rows: [['Secret']], isHidden: true } }))).toMatchObject({
    passages: [],
    note: 'Left out: the hidden sheet "Costs".',
  })
})

const latin1 = (text) => Buffer.from(text, 'latin1')
it.each([
  ['html', latin1('<meta charset="windows-1252"><p>Caf\xe9 \x80 5 \x93ok\x94'), 'Café € 5 “ok”'],
  ['html', latin1('<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS">\x95\xd4\x95\x69'), '返品'],
  ['html', '<meta charset="windows-1252">Café', 'Café'],
  ['text', Buffer.from('\uFEFFGröße', 'utf16le'), 'Größe'],
  ['markdown', Buffer.from('\uFEFFGröße', 'utf16le').swap16(), 'Größe'],
  ['xlsx', '<table><tr><th>A<th>B<tr><td>1<td>2</table>', 'A: 1 | B: 2'],
])('reads the encoding and the true format of %s file %#', async (format, content, text) => {
  expect(await passagesOf(format, content)).toEqual([[undefined, text]])
})

const oldOffice = (stream) => Buffer.concat([latin1('\xd0\xcf\x11\xe0'), Buffer.from(stream, 'utf16le')])
function bomb() {
  const zip = Buffer.from(zipSync({ 'xl/a.xml': randomBytes(300_000) }))
  zip.writeUInt32LE(2 ** 28, zip.indexOf('PK\x01\x02') + 24)
  return zip
}
it.each([
  ['pdf', '%PDF-1.7 cut off', /not a PDF file/],
  ['docx', 'PK', /not a Word file/],
  ['pptx', samplePptx({ title: 'Cut' }).subarray(0, 300), /damaged or incomplete/],
  ['docx', oldOffice('WordDocument'), /old Word format/],
  ['xlsx', oldOffice('Workbook'), /old Excel format/],
  ['xlsx', oldOffice('EncryptedPackage'), /password/],
  ['xlsx', bomb(), /larger than the limit of 200 MB/],
  ['html', `<table>${'<tr><td colspan=1000>x<td>y'.repeat(6_000)}`, /more than 5,000,000 cells/],
  ['json', '{"a":', /not valid JSON/],
])('says what is wrong with %s file %#', async (format, content, message) => {
  await expect(read(format, content)).rejects.toThrow(message)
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
