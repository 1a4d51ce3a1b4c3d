import { listen } from '@baton/adapters/testing'
import { afterAll, expect, it, onTestFinished } from 'vitest'
import { ApiClient } from './testing/api-client.ts'
import { serveBaton } from './testing/baton-process.ts'
import { createServerStorage } from './testing/test-storage.ts'

// The bundle changes how the sandbox loads its libraries, and rewrites the functions whose source text runs inside it.
const { dataDir, remove } = await createServerStorage('embedded')
const server = await serveBaton(['--port', '0', '--data', dataDir])
afterAll(() => server.stop().then(remove))
const api = new ApiClient(server.url)
await api.createProject({})
const [{ id: projectId }] = await api.trpc.projects.list.query()

function call(settings) {
  const document = { format: 1, name: 'code', agents: { a: { tools: { t: { kind: 'custom', ...settings } } } } }
  const owner = { section: 'agents', name: 'a' }
  return api.trpc.tools.test.mutate({ projectId, document, owner, name: 't', arguments: {} })
}

const run = (body, settings = {}) =>
  call({ code: `export default async function (): unknown {\n${body}\n}`, ...settings })

it.each([
  ['export default () => {\n  if (1) {\n  return 1\n}\n\n', /^SyntaxError: .*closing }.* \(line 4\)$/],
  ['export default () => {\n  const a: = 1\n}', /^SyntaxError: Unexpected token \(line 2\)$/],
  ['export default () =>\n  new Date().toLocaleString("en", { timeZone: "Mars" })', /^RangeError: .*Mars \(line 2\)$/],
  ['export default () => (1).toLocaleString("en", { style: "currency" })', /^TypeError: Currency code/],
  ['export default () => new Intl.NumberFormat()', /'Intl' is not defined/],
  ['export default () => {\n  return (1 +\n}', /^SyntaxError: .*\(line 3\)$/],
  ['function run() {}', /must export its function/],
  ['import fs from "node:fs"\nexport default () => fs', /cannot import "node:fs"/],
  ['export default () => new Promise(() => {})', /nothing will settle/],
  ['export default () => { throw "plain" }', /threw "plain"/],
  ['export default () => process.env', /'process' is not defined/],
  ['export default () => fetch.constructor("return process")()', /'process' is not defined/],
  ['export default function f() { return f() + 1 }', /stack/],
  ['export default () => "x".repeat(7e6)', /limit of 5 MB/],
  ['export default () => { const a = {}; a.a = a; return a }', /circular/],
])('explains the failure of %j', async (code, message) => {
  expect((await call({ code })).error.message).toMatch(message)
})

it('has the globals that users expect', async () => {
  const { output } = await run(`
    const url = new URL('../b?x=1', 'https://example.com/a/c')
    url.searchParams.set('q', 'a&b é')
    url.hash = 'top'
    clearTimeout(setTimeout(() => { url.hash = 'wrong' }))
    await new Promise((resolve) => setTimeout(resolve, 5))
    return [url, atob(btoa('é')), crypto.randomUUID().length]`)
  expect(output).toEqual(['https://example.com/b?x=1&q=a%26b+%C3%A9#top', 'é', 36])
})

it.each([
  ["moment.toLocaleDateString('en-GB', { timeZone: 'Asia/Tokyo' })", '01/02/2025'],
  ["moment.toLocaleTimeString('de-DE', { timeZone: 'Asia/Tokyo' })", '05:30:00'],
  ["moment.toLocaleString('fr-FR', { timeZone: 'UTC', dateStyle: 'long' })", '31 janvier 2025'],
  ["new Date(NaN).toLocaleDateString('en-GB')", 'Invalid Date'],
  ["(1234.5).toLocaleString('de-DE', { style: 'currency', currency: 'EUR' })", '1.234,50\u00a0€'],
  ['[1234.5, null, -Infinity].toLocaleString()', '1,234.5,,-∞'],
  ["[1234.5].toLocaleString('de')", '1.234,5'],
  ["(2n ** 64n).toLocaleString('de')", '18.446.744.073.709.551.616'],
  ["['z', 'ä', 'B', 'a'].sort((a, b) => a.localeCompare(b)).join('')", 'aäBz'],
  ["['ä', 'z'].sort((a, b) => a.localeCompare(b, 'sv')).join('')", 'zä'],
  ["'a10'.localeCompare('a9', undefined, { numeric: true })", 1],
  ["'i'.toLocaleUpperCase('tr') + 'I'.toLocaleLowerCase(['tr']) + 'i'.toLocaleUpperCase()", 'İıI'],
])('heeds the locale in %s', async (expression, expected) => {
  const { output, error } = await run(`const moment = new Date('2025-01-31T20:30:00Z')\nreturn ${expression}`)
  expect(error ?? output).toBe(expected)
})

it('fetches, and reads an answer in its own encoding', async () => {
  const shop = await listen((_, response) =>
    response.setHeader('content-type', 'text/plain; charset=shift_jis').end(Buffer.from([0x93, 0xfa, 0x96, 0x7b])),
  )
  onTestFinished(shop.close)
  const { output } = await run(`return (await fetch('${shop.origin}')).text()`, { hosts: ['127.0.0.1'] })
  expect(output).toBe('日本')
})
