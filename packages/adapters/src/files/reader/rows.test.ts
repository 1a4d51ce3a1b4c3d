import { expect, it } from 'vitest'
import { sampleXlsx } from '../../testing/sample-office.ts'
import { answer } from './answer.ts'

async function rowsOf(content, format = 'csv', sheet = undefined) {
  const { value } = await answer({ wanted: 'rows', format, sheet }, Buffer.from(content)).next()
  return value.rows
}

const CSV = 'Name,Zip,Price\nMüller,01234,19.90\n"Acme, Inc",90210,5.00\n'
const ROWS = [
  { Name: 'Müller', Zip: '01234', Price: '19.90' },
  { Name: 'Acme, Inc', Zip: '90210', Price: '5.00' },
]
const withDelimiter = (delimiter) => CSV.replace(/,(?! )/g, delimiter)

it.each([
  ['a byte-order mark and CRLF', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${withDelimiter('\t')}`, 'utf16le')],
  ['semicolons', withDelimiter(';').replaceAll('"', '')],
  ['sep=', `sep=~\n${withDelimiter('~')}`],
  ['spaces after commas', withDelimiter(', ')],
  ['a title and a date above', `Customers,,\nExported:,2024-05-01\n\n${CSV}`],
  ['empty rows and columns', `,,,,\n${CSV.replace(/^(?=.)/gm, ',').replaceAll('\n', ',\n\n')}`],
  ['the header again', CSV.replace('"Acme', 'Name,Zip,Price\n"Acme')],
  ['a row of units', CSV.replace('\n', '\n,-,EUR\n')],
  ['a code fence', `\`\`\`csv\n${CSV}\`\`\``],
  ['a total', `${CSV}Total,,24.90\n`],
])('reads a CSV file with %s', async (_, content) => {
  expect(await rowsOf(content)).toEqual(ROWS)
})

it.each([
  [
    'A,,A,__proto__\nw,x,y,z\n5" disk',
    '[{"A":"w","Column 2":"x","A (2)":"y","__proto__":"z"},{"A":"5\\" disk","Column 2":"","A (2)":"","__proto__":""}]',
  ],
  ['Company\nAcme\n\nTotal SA', '[{"Company":"Acme"},{"Company":"Total SA"}]'],
  ['Item,Price,\n,Net,Gross\nHat,10,12', '[{"Item":"Hat","Net":"10","Gross":"12"}]'],
  ['Region,2023,2024\nNorth,5,6', '[{"2023":"5","2024":"6","Region":"North"}]'],
  ['Name,Note\n', '[]'],
])('names the columns of %j', async (content, expected) => {
  expect(await rowsOf(content)).toEqual(JSON.parse(expected))
})

it.each([
  ['Name,City\nAcme,Rome\nAcme, Inc,Oslo\nBolt,Bern', /Row 3 has more cells/],
  ['Name,City\n"Acme,Rome\nBolt,Oslo', /Row 2 has a quotation mark/],
  ['Acme,12\nBolt,7', /Row 1 looks like values/],
  [`${CSV}\nItem,Count,Weight\nHat,2,3`, /Another table begins in row 5/],
  [`${CSV}\nSource: our books`, /Row 5 stands apart/],
  [`${CSV}Total,,99`, /Row 4, "Total", may be a total/],
  [Buffer.concat([Buffer.from('Größe,Maß\n'), Buffer.from('ü,x', 'latin1')]), /Line 2 is not UTF-8/],
  [Buffer.from(CSV, 'latin1'), /Line 2 is not UTF-8.*CSV UTF-8/],
  [Buffer.from(CSV, 'utf16le'), /without a byte-order mark/],
  ['', /empty/],
])('does not guess at %j', async (content, message) => {
  await expect(rowsOf(content)).rejects.toThrow(message)
})

it.each([
  [[1234, '00000'], '01234'],
  [['12345678901234567', 'General'], '12345678901234567'],
  [['0.30000000000000004', 'General'], '0.3'],
  [['1.5E-7', '0.00E+00'], '0.00000015'],
  [[19.9, '0.00'], '19.90'],
  [[0.125, '0.0%'], '12.5%'],
  [[1234.5, '[$€-407]#,##0.00'], '€1,234.50'],
  [[0, '_(* #,##0_);_(* (#,##0);_(* "-"_)'], '0'],
  [[45_352, 'd/m/yy'], '2024-03-01'],
  [[45_352.75, 'm/d/yy h:mm'], '2024-03-01T18:00:00'],
  [[1.5, '[h]:mm'], '36:00'],
  [{ xml: ' t="str"><f>A1</f><v>cached</v>' }, 'cached'],
  [{ xml: ' t="b"><v>1</v>' }, 'TRUE'],
  [{ xml: ' t="inlineStr"><is><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></is>' }, '東京'],
])('shows the cell %j as %s', async (cell, Value) => {
  expect(await rowsOf(sampleXlsx({ S: { rows: [['Value'], [cell]] } }), 'xlsx')).toEqual([{ Value }])
})

it('reads a workbook with a title, merged cells and dates from 1904, whatever its ending', async () => {
  const day = [43_890, 'yyyy-mm-dd']
  const rows = [['Stock'], [], ['Group', 'Dates', ''], ['', 'In', 'Out'], ['Hats', day, day], ['', day]]
  const book = sampleXlsx({ S: { rows, merged: ['A1:C1', 'A3:A4', 'B3:C3', 'A5:A6'] } }, { is1904: true })
  expect(await rowsOf(book, 'csv')).toEqual([
    { Group: 'Hats', In: '2024-03-01', Out: '2024-03-01' },
    { Group: 'Hats', In: '2024-03-01', Out: '' },
  ])
})

it('takes the only sheet that shows something, and otherwise asks', async () => {
  const sheet = (name, more = {}) => ({ rows: [['Name'], [name]], ...more })
  const one = { Old: sheet('old', { isHidden: true }), Empty: { rows: [] }, New: sheet('new') }
  const two = sampleXlsx({ ...one, Next: sheet('next') })
  expect(await rowsOf(sampleXlsx({ ...one, 'Read me': sheet('Hi') }))).toEqual([{ Name: 'new' }])
  expect(await rowsOf(two, 'xlsx', 'next')).toEqual([{ Name: 'next' }])
  await expect(rowsOf(two)).rejects.toThrow('several sheets: "New", "Next".')
  await expect(rowsOf(two, 'xlsx', 'Gone')).rejects.toThrow('no sheet "Gone"')
  await expect(rowsOf(sampleXlsx({ S: sheet('x', { hiddenRow: 2 }) }))).rejects.toThrow('filters out row 2')
  await expect(rowsOf(sampleXlsx({ S: sheet({ xml: '><f>1+1</f><v/>' }) }))).rejects.toThrow('formula in A2')
})

it('reads lists of records from JSON and JSON Lines', async () => {
  const rows = [{ id: 1, tags: ['a'] }, { id: 2 }]
  const lines = rows.map((row) => JSON.stringify(row)).join('\n\n')
  for (const text of [JSON.stringify(rows), JSON.stringify({ count: 2, items: rows }), lines])
    expect(await rowsOf(text, 'json')).toEqual(rows)
  await expect(rowsOf(JSON.stringify({ a: rows, b: rows }), 'json')).rejects.toThrow('"a", "b"')
  await expect(rowsOf(`${lines}\n{"id":`, 'json')).rejects.toThrow('Line 4 is not valid JSON')
  await expect(rowsOf('[{}, 3]', 'json')).rejects.toThrow('Item 2')
})
