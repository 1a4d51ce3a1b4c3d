import { headingOf, readCases } from '@baton/spec'
import { expect, it } from 'vitest'
import { sampleXlsx } from '../../testing/sample-office.ts'
import { answer } from './answer.ts'

async function read(content, format = 'csv', headings = {}) {
  const column = headingOf('message', headings)
  const { value } = await answer({ wanted: 'records', format, column }, Buffer.from(content)).next()
  return value.records ? readCases(value.records, headings) : value
}

const CSV = 'name,message,contains,calls\n"Refund, late","Where is it?\nTell me.","sorry, Ann|20817","a, b"\n12,Hi,,\n'
const CASES = [
  { name: 'Refund, late', message: 'Where is it?\nTell me.', contains: ['sorry, Ann', '20817'], calls: ['a', 'b'] },
  { name: '12', message: 'Hi', contains: [], calls: [] },
]
const withDelimiter = (delimiter) => CSV.replace(/,(?! )/g, delimiter)
const SHEET = [
  ['Name', 'Message', 'Contains', 'Calls'],
  ['Refund, late', 'Where is it?\nTell me.', 'sorry, Ann\n20817', 'a\nb'],
  [[12, 'General'], 'Hi'],
]

it.each([
  ['a byte-order mark and CRLF', `\uFEFF${CSV.replaceAll('\n', '\r\n')}`],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${withDelimiter('\t')}`, 'utf16le')],
  ['semicolons', withDelimiter(';')],
  ['a title, other headers and empty rows', `Cases\n\n${CSV.replace('name,message', ' Name , MESSAGE ')}\n,,,\n`],
  ['a sheet of notes', sampleXlsx({ Notes: { rows: [['Ask Ann']] }, Cases: { rows: SHEET } }), 'xlsx'],
  ['two sheets', sampleXlsx({ A: { rows: SHEET.slice(0, 2) }, B: { rows: [SHEET[0], SHEET[2]] } }), 'xlsx'],
  ['JSON Lines', `${JSON.stringify(CASES[0])}\n\n{"Name":12,"message":"Hi","calls":null}`, 'json'],
])('reads cases with %s', async (_, content, format) => {
  expect(await read(content, format)).toMatchObject({ cases: CASES, faults: [], ignored: [] })
})

it('does not divide the lines below a lone header, and names a case after its message', async () => {
  const { cases } = await read('Message\nHello, world; hi\n"One, two"\n')
  expect(cases.map(({ name }) => name)).toEqual(['Hello, world; hi', 'One, two'])
})

it('names the row of each mistake, and the columns that it ignores', async () => {
  expect(await read('message,calls,contain\n\n,refund,x\nHi,Look up,\nHi,"[""a""]",')).toMatchObject({
    cases: [{ place: 'Row 5', calls: ['a'] }],
    faults: [
      { place: 'Row 3', message: expect.stringContaining('no message') },
      { place: 'Row 4', message: expect.stringContaining('"Look up" is not') },
    ],
    ignored: ['contain'],
  })
  expect((await read('\n{"message":{}}', 'json')).faults).toEqual([
    { place: 'Line 2', message: '"message" must be text.' },
  ])
})

const OWN = [
  ['Name', 'Customer Message', 'Must say'],
  ['Ann', 'Hi, you', 'Hello'],
  ['Bo', 'Bye', 'Goodbye'],
]

it.each([
  ['csv', `Tickets of May\n\n${OWN.map((row) => row.join(';')).join('\n')}`],
  ['xlsx', sampleXlsx({ Tickets: { rows: [['Tickets of May'], ...OWN] } })],
  [
    'json',
    OWN.slice(1)
      .map((row) => JSON.stringify(Object.fromEntries(OWN[0].map((name, at) => [name, row[at]]))))
      .join('\n'),
  ],
])('offers the columns of a %s file with headings of its own, and reads the chosen ones', async (format, content) => {
  expect(await read(content, format)).toEqual({ columns: OWN[0] })
  expect(await read(content, format, { message: 'Customer Message', contains: 'Must say', name: null })).toMatchObject({
    cases: [{ name: 'Hi, you', message: 'Hi, you', contains: ['Hello'] }, { message: 'Bye' }],
    ignored: ['Name'],
  })
})

it('offers a lone heading above lines with commas, and takes its signs as they are', async () => {
  const lines = 'Question (*?\nHello, world\nOne, two\nThree, four\n'
  expect((await read(lines)).columns[0]).toBe('Question (*?')
  expect((await read(lines, 'csv', { message: 'Question (*?' })).cases[0].message).toBe('Hello, world')
})

it.each([
  ['name,message\na,Hello, world', 'Row 2 has more cells'],
  [Buffer.from('message\nGrüße', 'latin1'), 'Line 2 is not UTF-8'],
])('refuses %s', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause)
})
