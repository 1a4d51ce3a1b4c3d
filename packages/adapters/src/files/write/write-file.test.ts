import { readJson } from '@baton/spec'
import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import mammoth from 'mammoth'
import { expect, it } from 'vitest'
import { writeFile } from './write-file.ts'

const csv = async (content: unknown) => parse(await writeFile('a.csv', content), { bom: true })
const html = async (content: unknown) =>
  (await mammoth.convertToHtml({ buffer: await writeFile('a.docx', content) })).value

it.each([
  ['records', [{ name: 'Acme, Inc', staff: 3 }]],
  [
    'rows',
    [
      ['name', 'staff'],
      ['Acme, Inc', 3],
    ],
  ],
  ['JSON', '[{ "name": "Acme, Inc", "staff": 3 }]'],
  ['one record', { name: 'Acme, Inc', staff: 3 }],
  ['a list under a key', '{"rows":[{"name":"Acme, Inc","staff":3}]}'],
  ['CSV in a fence', '```csv\nname, staff\r\n"Acme, Inc", 3\n```'],
  ['semicolons', 'name;staff\nAcme, Inc;3'],
  ['Markdown', '| name | staff |\n|---|--:|\n| **Acme**, Inc | 3 |'],
])('makes the same table of %s', async (_, content) => {
  expect(await csv(content)).toEqual([
    ['name', 'staff'],
    ['Acme, Inc', '3'],
  ])
})

it('refuses an object of several lists, and a table that is nearly all gaps', async () => {
  await expect(csv({ columns: ['a'], rows: [[1]] })).rejects.toThrow('Give one list')
  await expect(csv(Array.from({ length: 1_000 }, (_, at) => ({ [at]: 1 })))).rejects.toThrow('500,000 cells')
})

it('keeps a cell that begins like a formula as text, and a negative number as a number', async () => {
  const row = ['=1+1', ' @SUM(A1)', '-2+3', '+x', '-5.5']
  expect(await csv([row])).toEqual([["'=1+1", "' @SUM(A1)", "'-2+3", "'+x", '-5.5']])
  const parts = unzipSync(
    await writeFile('a.xlsx', [row, readJson('["007", 12345678901234567890, "1.50", "a\\u0000b"]')]),
  )
  const [sheet, texts] = ['xl/worksheets/sheet1.xml', 'xl/sharedStrings.xml'].map((name) => strFromU8(parts[name]))
  expect(sheet).not.toContain('<f>')
  expect(sheet).toContain('<v>1.5</v>')
  expect([...texts.matchAll(/<t[^>]*>(.*?)<\/t>/g)].map(([, text]) => text)).toEqual([
    ...row.slice(0, 4),
    '007',
    '12345678901234567890',
    'ab',
  ])
})

it('writes Markdown as a Word document', async () => {
  const markdown =
    '# Q1 & Q2\n\nA **big** <b>year</b>, [says](https://example.com/) [x](javascript:1).\n\n1. One\n   - Inner\n2. Two\n\n| A |\n|---|\n| 1 |'
  expect(await html(markdown)).toBe(
    '<h1>Q1 &amp; Q2</h1><p>A <strong>big</strong> &lt;b&gt;year&lt;/b&gt;, <a href="https://example.com/">says</a> x.</p>' +
      '<ol><li>One<ul><li>Inner</li></ul></li><li>Two</li></ol>' +
      '<table><thead><tr><th><p><strong>A</strong></p></th></tr></thead><tbody><tr><td><p>1</p></td></tr></tbody></table>',
  )
})

it('keeps the marks in a record as text', async () => {
  expect(await html([{ note: 'a | *b* &lt;\nc' }])).toContain('<p>a | *b* &amp;lt;<br />c</p>')
})

it.each(
  [
    ['a.pdf', 'Text', 'must end with one of .docx, .xlsx'],
    ['a.csv', 'name,staff\nAcme, Inc,3', 'on line 2'],
    ['a.md', ' ', 'is empty'],
    ['a.json', '{', 'not valid JSON'],
    ['a.xlsx', [['x'.repeat(40_000)]], "Excel's limit"],
    ['a.docx', 'x\n\n'.repeat(10_000), '25,000 cells'],
    ['a.docx', 'x'.repeat(3e6), 'limit of 2 MB'],
  ].map(([name, content, cause]) => ({ name, content, cause })),
)('refuses $name with "$cause"', async ({ name, content, cause }) => {
  await expect(writeFile(name, content)).rejects.toThrow(cause)
})
