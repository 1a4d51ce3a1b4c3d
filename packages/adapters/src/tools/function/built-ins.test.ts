import { afterAll, expect, it } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { listen } from '../../testing/listen.ts'
import { createToolBench } from '../../testing/tool-bench.ts'
import { calculate } from './calculate.ts'
import { dateTime } from './date-time.ts'

let visits = 0
const site = await listen((_, response) => {
  visits++
  const html = '<script>hidden()</script><h1>Größen</h1><p>See <a href="/faq">the FAQ</a>.'
  response.writeHead(200, { 'content-type': 'text/html; charset=iso-8859-1' }).end(Buffer.from(html, 'latin1'))
})
const bench = createToolBench()
const benchOnTheWeb = createToolBench({ outbound: createOutboundClient({ publicRule: () => undefined }) })
afterAll(() => Promise.all([site.close(), bench.close(), benchOnTheWeb.close()]))

it.each([
  ['2^64 + 1', '18446744073709551617'],
  ['12345678901234567.89 * 3', '37037036703703703.67'],
  ['12345678901234567890 / 7', '1763668414462081127.14'],
  ['9007199254740993 % 10', '3'],
  ['round(1.005, 2) + floor(1 / 3 * 3) + floor(log(1000, 10))', '5.01'],
  ['1 / 3 * 3 - 1', '0'],
  ['round(1, 1000)', '1'],
  ['10^50 + 1 / 3 - 10^50', '0.333333333333333'],
  ['sqrt(2)^2 + exp(log(5)) - 7', '0'],
  ['1.05^360', '42476396.40868'],
  ['exp(200)', '7.22597376812575e+86'],
])('shows only right digits of %s', (expression, value) => {
  expect(String(calculate(expression))).toBe(value)
})

it.each([
  ['0.1 + 0.2', 0.3],
  ['1 / 2 + 2 * 3', 6.5],
  ['-2^2', -4],
  ['(-2)^2', 4],
  ['2^-1', 0.5],
  ['2^3^2', 512],
  ['8 / -2 - -1', -3],
  ['8 / -2^2', -2],
  ['2^-1^2', 0.5],
  ['100.1 - 100', 0.1],
  ['19.99 + -19.98', 0.01],
  ['1e-20 + 2e-20', 3e-20],
  ['10.1 % 10', 0.1],
  ['log(8, 2) + log(1)', 3],
  ['max ((1 + 1), 1)', 2],
  ['round(1.005, 2) + max(1, 2)', 3.01],
  ['9007199254740990 + 1', 9007199254740991],
])('calculates %s', (expression, value) => {
  expect(calculate(expression)).toBe(value)
})

it.each([
  '1,000 + 1',
  '$5 * 2',
  '1 / 0',
  'constructor(1)',
  '2 +',
  '',
  'sqrt(1,600)',
  'round(1,234.5)',
  '100 + 10% - 5',
  '0.1^9500',
])('refuses to calculate %j', (expression) => {
  expect(() => calculate(expression)).toThrow('cannot be calculated')
})

it('tells the time in a zone', () => {
  const now = new Date('2026-01-01T00:10:00Z')
  expect(dateTime(now, 'America/St_Johns')).toMatchObject({
    date: '2025-12-31',
    time: '20:40:00',
    weekday: 'Wednesday',
    utcOffset: '-03:30',
  })
  expect(dateTime(now, 'UTC')).toMatchObject({ time: '00:10:00', utcOffset: '+00:00' })
  expect(() => dateTime(now, 'Berlin')).toThrow('IANA')
})

it('reads a page as text, but none on a private address', async () => {
  const tool = { kind: 'function', function: 'readWebPage' }
  expect((await bench.call(tool, { url: site.origin })).error.message).toContain('not a public address')
  expect(visits).toBe(0)
  expect((await benchOnTheWeb.call(tool, { url: site.origin })).output).toBe(
    `Größen\n\nSee the FAQ [${site.origin}/faq].`,
  )
})

it('lets a function of the project hide a built-in', async () => {
  const project = { functions: { calculate: { code: 'export default () => "mine"' } } }
  expect((await bench.call({ kind: 'function', function: 'calculate' }, {}, { project })).output).toBe('mine')
})
