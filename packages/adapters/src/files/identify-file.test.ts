import { expect, it } from 'vitest'
import { identifyFile } from './identify-file.ts'

const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])

it.each([
  ['photo.png', 'image/png', JPEG, 'photo.png', 'image/jpeg'],
  ['blob', undefined, JPEG, 'blob.jpg', 'image/jpeg'],
  ['C:\\scans\\a.pdf', 'text/plain', '%PDF-1.4\n', 'a.pdf', 'application/pdf'],
  ['weights.csv', 'application/vnd.ms-excel', 'BMI,name\n22,Ann', 'weights.csv', 'text/csv'],
  ['wide.txt', undefined, Buffer.from('\ufeffHello', 'utf16le'), 'wide.txt', 'text/plain'],
  ['notes', 'text/markdown; charset=utf-8', '# Hi', 'notes.md', 'text/markdown'],
  ['fake.png', 'image/png', '<script>', 'fake.png', 'text/plain'],
  ['broken.png', 'image/png\r\nx: y', Buffer.from([1, 2, 3]), 'broken.png', 'application/octet-stream'],
])('takes %s, sent as %s, for what it is', async (given, claimed, bytes, name, mediaType) => {
  expect(await identifyFile({ name: given, mediaType: claimed }, Buffer.from(bytes))).toEqual({ name, mediaType })
})
