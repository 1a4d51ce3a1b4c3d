import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { createToolBench } from '../testing/tool-bench.ts'

const PHOTO = { name: 'Jacke ü.png', mediaType: 'image/png', bytes: Buffer.from([0x89, 0x50, 0, 0xff, 0x0d, 0x0a]) }
const FILE = { type: 'string', format: 'binary' }
const SECRET = 'a/long+secret=value'
const PDF = '%PDF-1.4\n'
const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])

const bench = createToolBench({ secrets: async () => [{ name: 'KEY', value: SECRET }] })
let url: string
let received: Response
let answer: [headers: object, body: Buffer | string]
const server = createServer(async (request, response) => {
  received = new Response(await buffer(request), { headers: request.headers })
  response.writeHead(200, answer[0]).end(answer[1])
})

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  url = `http://127.0.0.1:${server.address().port}`
})
afterAll(() => bench.close().then(() => server.close()))

function callApi(operation: object, args = {}, reply: typeof answer = [{}, '']) {
  answer = reply
  const project = {
    connections: { api: { kind: 'http', url, operations: { go: { path: '/files/7', ...operation } } } },
  }
  return bench.call({ kind: 'connection', connection: 'api', operation: 'go' }, args, { project, files: [PHOTO] })
}

const runCode = (code: string) =>
  bench.call(
    { kind: 'custom', hosts: [new URL(url).host], code: `export default async (args, { files }) => { ${code} }` },
    {},
    { files: [PHOTO] },
  )

async function expectPhotoInForm() {
  const form = await received.formData()
  const photo = form.get('photo') as File
  expect([form.get('note'), photo.name, photo.type, Buffer.from(await photo.arrayBuffer())]).toEqual([
    'Torn',
    PHOTO.name,
    'image/png',
    PHOTO.bytes,
  ])
}

it('sends a file as the body, in a multipart form, and as Base64 in JSON', async () => {
  await callApi({ method: 'PUT', body: FILE }, { body: PHOTO.name })
  expect([received.headers.get('content-type'), Buffer.from(await received.arrayBuffer())]).toEqual([
    'image/png',
    PHOTO.bytes,
  ])

  const body = { type: 'object', properties: { note: { type: 'string' }, photo: { type: 'array', items: FILE } } }
  const args = { body: { note: 'Torn', photo: [PHOTO.name] } }
  await callApi({ method: 'POST', body, contentType: 'multipart/form-data' }, args)
  await expectPhotoInForm()
  await callApi({ method: 'POST', body }, args)
  expect(await received.json()).toEqual({ note: 'Torn', photo: [PHOTO.bytes.toString('base64')] })
})

it('refuses a file that the agent does not have, and names those that it has', async () => {
  expect((await callApi({ method: 'PUT', body: FILE }, { body: '/etc/hosts' })).error.message).toContain(PHOTO.name)
})

it.each([
  ['application/pdf', '', PDF, '7.pdf', 'application/pdf'],
  [
    'application/octet-stream',
    "attachment; filename*=UTF-8''..%2FRechnung%20%C3%BC.pdf",
    PDF,
    'Rechnung ü.pdf',
    'application/pdf',
  ],
  ['image/png', 'inline; filename=my label.jpg', JPEG, 'my label.jpg', 'image/jpeg'],
  ['application/force-download', 'attachment; filename=get.php', PDF, 'get.php.pdf', 'application/pdf'],
  ['application/vnd.ms-excel', 'attachment; filename=orders.csv', 'id\n1', 'orders.csv', 'text/csv'],
])('returns a download of the type %s as the file that it is', async (type, disposition, body, name, mediaType) => {
  const { files } = await callApi({}, {}, [{ 'content-type': type, 'content-disposition': disposition }, body])
  expect(files).toMatchObject([{ name, mediaType, size: body.length }])
})

it('gives a download of text as the result and as a file', async () => {
  const headers = { 'content-type': 'text/csv', 'content-disposition': 'attachment; filename="orders.csv"' }
  expect(await callApi({}, {}, [headers, 'id\n1'])).toMatchObject({ output: 'id\n1', files: [{ name: 'orders.csv' }] })
})

it.each(
  [
    ['secrets', Buffer.from(`%PDF-1.4 ${SECRET}`)],
    ['secrets', Buffer.from(`%PDF-1.4 /URI (/?key=${encodeURIComponent(SECRET)})`)],
    ['secrets', Buffer.from(`\ufeffkey,${SECRET}`, 'utf16le')],
    ['limit of 25 MB', Buffer.alloc(26 * 1024 ** 2)],
  ].map(([cause, body]) => ({ cause, body })),
)('keeps no download past its rules, and says "$cause"', async ({ cause, body }) => {
  const { output, files } = await callApi({ method: 'POST' }, {}, [{ 'content-type': 'application/pdf' }, body])
  expect([output.note, files]).toEqual([expect.stringContaining(cause), undefined])
})

it('lets code read, send and make files', async () => {
  answer = [{}, '']
  const { output, error, files } = await runCode(`
    const photo = await files.get('${PHOTO.name}')
    const body = new FormData()
    body.append('note', 'Torn')
    body.append('photo', photo)
    await fetch('${url}', { method: 'POST', body })
    await files.create('copy.png', await photo.bytes())
    await files.create('list.xlsx', [{ size: photo.size }])
    return [...(await photo.bytes())]`)
  expect([error, output]).toEqual([undefined, [...PHOTO.bytes]])
  expect(files).toMatchObject([
    { name: 'copy.png', mediaType: 'image/png', size: 6, isOffered: true },
    { name: 'list.xlsx' },
  ])
  await expectPhotoInForm()
  expect((await runCode(`await files.get('other.png')`)).error.message).toMatch(/no file named "other.png".*line 1/)
})

it('gives code the text of a CSV file as it is', async () => {
  const tool = { kind: 'custom', code: `export default async (args, { files }) => (await files.get('a.csv')).text()` }
  const files = [{ name: 'a.csv', mediaType: 'text/csv', bytes: Buffer.from('\uFEFFid;name\r\n1;Ü', 'utf16le') }]
  expect((await bench.call(tool, {}, { files })).output).toBe('id;name\n1;Ü')
})

it('holds code to ten files, also when it makes them at once', async () => {
  const { output, files } = await runCode(`
    const made = await Promise.allSettled(Array.from({ length: 15 }, (_, at) => files.create(at + '.txt', 'Text')))
    return made.filter(({ status }) => status === 'rejected').length`)
  expect([output, files.length]).toEqual([5, 10])
})

it('refuses to load a large file without end', async () => {
  const project = {
    connections: {
      api: {
        kind: 'http',
        url,
        operations: { go: { method: 'POST', path: '/', body: { type: 'array', items: FILE } } },
      },
    },
  }
  const files = [{ ...PHOTO, bytes: Buffer.alloc(1024 ** 2) }]
  const tool = { kind: 'connection', connection: 'api', operation: 'go' }
  const { error } = await bench.call(tool, { body: Array(251).fill(PHOTO.name) }, { project, files })
  expect(error.message).toContain('at most 250 MB')
})

it('has createFile offer what it makes', async () => {
  const { output, files } = await bench.call(
    { kind: 'function', function: 'createFile' },
    { name: '../Report.MD', content: '# Hi' },
  )
  expect([output, files]).toMatchObject([
    { name: 'Report.MD', size: 4 },
    [{ mediaType: 'text/markdown', isOffered: true }],
  ])
})
