import { randomUUID } from 'node:crypto'
import { FILE_PART_CHARS, partsOfText, writeJson } from '@baton/spec'
import { expect, it } from 'vitest'
import { sampleXlsx } from '../testing/sample-office.ts'
import { readFile, readRows } from './read-file.ts'

const given = (name, content, mediaType = 'application/octet-stream') => [
  { name, mediaType, size: content.length, sha256: randomUUID() },
  async () => Buffer.from(content),
]

it("gives a model each row once, and in each part the sheet's name and the header", async () => {
  const rows = Array.from({ length: 3_000 }, (_, at) => [`Item ${at}`, 'a|b'])
  const book = sampleXlsx({ Stock: { rows: [['Name', 'Code'], ...rows] }, Costs: { rows, isHidden: true } })
  const { text, note } = await readFile(...given('stock.xlsx', book))
  const parts = partsOfText(text).map((part) => part.split('\n').filter(Boolean))
  expect(parts.map((lines) => lines.slice(0, 3))).toEqual(Array(3).fill(['[Sheet Stock]', '|Name|Code|', '|-|-|']))
  expect(parts.flatMap((lines) => lines.slice(3))).toEqual(rows.map(([name]) => `|${name}|a\\|b|`))
  expect(partsOfText(text).filter((part) => part.length > FILE_PART_CHARS)).toEqual([])
  expect(note).toBe('Left out: the hidden sheet "Costs".')
})

it('goes by the media type when the name does not tell, and keeps long numbers', async () => {
  const json = '[{"id":12345678901234567890123}]'
  expect(writeJson(await readRows(...given('export', json, 'application/json; charset=utf-8')))).toBe(
    `{"rows":${json}}`,
  )
})

it('says why a file has no text or no rows', async () => {
  const png = Buffer.from('\x89PNG\r\n', 'latin1')
  expect(await readFile(...given('photo.txt', png))).toEqual({ fault: expect.stringContaining('an image') })
  expect(await readFile(...given('a.bin', Buffer.alloc(99, 1)))).toEqual({ fault: expect.stringContaining('not text') })
  expect(await readRows(...given('a.html', '<p>Hi'))).toEqual({ fault: expect.stringContaining('not a table') })
})

it('stops with its run, and reads the file again for another that waits for it', async () => {
  const [file, load] = given('app.log', '\x1b[31mFailed\r\n<b>')
  const stop = new AbortController()
  const [stopped, other] = [readFile(file, load, stop.signal), readFile(file, load)]
  stop.abort(new Error('Stopped'))
  await expect(stopped).rejects.toThrow('Stopped')
  expect(await other).toEqual({ text: '\x1b[31mFailed\n<b>' })
})
