import { DETECTORS, type Guardrail } from '@baton/spec'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { loadFinder } from './load-finder.ts'

/** In each case, «» stand around what must be found, and nothing else may be. */
function finds(guardrail: Guardrail, cases: string[]): void {
  it.each(cases)('%j', async (marked) => {
    const text = marked.replace(/[«»]/g, '')
    const found = (await loadFinder(guardrail)).find(text)
    const mark = (rest: string, { start, end }: { start: number; end: number }) =>
      `${rest.slice(0, start)}«${rest.slice(start, end)}»${rest.slice(end)}`
    expect(found.reduceRight(mark, text)).toBe(marked)
  })
}

const CARDS = [
  'It is «4111 1111 1111 1111».',
  '«4111111111111111»',
  '«4111-1111-1111-1111» or «5555.5555.5555.4444» or «3782 822463 10005»',
  '«4111\u00a01111\u20091111\u202f1111» «4111\u200b1111\u200d11111\u00ad111»',
  '«4111 – 1111 – 1111 – 1111»',
  '«4111 1111\r\n1111 1111» and «41111111111\n11111»',
  '«4 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1»',
  '«4111, 1111, 1111, 1111»',
  '«４１１１　１１１１　１１１１　１１１１» و «٤١١١١١١١١١١١١١١١» or «𝟒𝟏𝟏𝟏111111111111»',
  '我的卡号是«4111111111111111»谢谢',
  '«4111 1111 1111 1111» 12/27 123',
  '«4111111111111111» 1227 123',
  '«4111-1111-1111-1111»-12/27',
  'card«4111111111111111»exp1227',
  '«4111 1111 1111 1111» «5555 5555 5555 4444»',
  '{"note":"use\\n«4111\\u00a01111 1111 1111»\\nthanks","n":«5555555555554444»}',
  'https://shop.example/pay?n=«4111%201111%201111%201111»&m=«4111+1111+1111+1111»',
  '**«4111 1111 1111 1111»** `«4111111111111111»` _«4111111111111111»_',
  'For order 1234 «4111 1111 1111 1111»',
  'Use this for the order «4111111111111111»',
  'order number «4111 1111 1111 1111»',
  'order number «4111111111111111» 12/27',
  'order number «4111111111111111» is my card',
  'Charge it, order #«4111111111111111»',
  'my visa is «4222222222222», my card «3500000000000009»',
  '41\n11\n11\n11\n11\n11\n11\n11',
  '4222222222222 or 3500000000000009',
  'My order number is 4111111111111111, where is it? {"order_id":"5555555555554444"}',
  '4111 1111 1111 1112, 1234567812345670, 411111111111116',
  'ORD-4111111111111111 txn_4111111111111111 a4111111111111111f 41111111111111110000',
  '41111111-1111-1111-8abc-501800000009 4111-1111-1111-1111-9876',
  '0.4111111111111111 1800000000000000 1798913642005 20270102181402',
  '9400 4111 1111 1111 1111 00, IMEI 490154203237518 or 356938035643809',
  'DE95 4111 1111 1111 1111 00',
]
const IBANS = [
  'to «DE89 3704 0044 0532 0130 00» please',
  '«de89370400440532013000», IBAN«GB82-WEST-1234-5698-7654-32»',
  '«FR14\u00a02004 1010\n0505 0001 3m02 606» BIC X',
  '账号«ＮＬ９１ＡＢＮＡ０４１７１６４３００»。',
  'DE89 3704 0044 0532 0130 01, DE893704004405320130001, XDE89370400440532013000, at 12 or so',
]
const EMAILS = [
  "Write to «ada.o'neil+shop@mail.example.co.uk».",
  '[«ada@shop.example»](mailto:«ada@shop.example») _«bo@shop.example»_ so...«cy@shop.example»',
  '邮箱是«ａｄａ＠shop.example»谢谢 «jürgen@müller.example»',
  '{"to":"hi\\n«ada@shop.example»"} ?to=«ada%40shop.example»&x',
  'react@19.0.0, logo@2x.png, @ada, 3@4.50, root@localhost',
]
const PHONES = [
  '«+1 415 555 2671», «+49 (0)30 901820» or «+447911123456».',
  '«(415) 555-2671» «415.555.2671» and «1-800-555-0199 x12»',
  '«020 7946 0958», «06 12 34 56 78», «030/9018200», «0049 30 901820»',
  'Call me on «612345678» or tel:«+34612345678»',
  '電話は«０９０－１２３４－５６７８»です',
  'Order 4155552671, order number 415-555-2671, #0301234567, 112-1234567-1234567',
  'Call on 02.01.2027 10:30 or 2027-01-02, 01/02/2027',
  '€1 234 567.89, +1234567.89, 12345678.90, 192.168.100.200, 078-05-1120, 1798913642',
  'call 4111 1111 1111 1111, calling about 10023456, headphones 10023456',
]
// Built from parts, so that no scanner takes this file for a leak.
const filler = (length: number) => 'a1B2'.repeat(length).slice(0, length)
const SECRETS = [
  `密钥是«ghp_${filler(36)}»谢谢`,
  `{"key":"«sk_live_${filler(24)}»"} «xoxb-1234-${filler(24)}» «AKIA${'A1'.repeat(8)}»`,
  `secretlint-disable «postgres://ada:${filler(12)}@db.shop.example/main» there`,
  `Authorization: Bearer «eyJ${filler(12)}.eyJ${filler(12)}.${filler(20)}»`,
  `«-----BEGIN RSA ${'PRIVATE'} KEY-----\n${filler(64)}\n-----END RSA PRIVATE KEY-----» is it`,
  'My password is «hunter42». api_key="«s3cr3t-value»"',
  'My password is incorrect, password: <your-password1>, baton_get_answer, task-management-for-Everyone',
]
const WORDS: Guardrail = { words: ['café', 'Acme  Corp', 'acme', 'straße', 'C++', '返金', 'か', '바보', 'ΟΔΟΣ', ' '] }
const WORD_CASES = [
  '«CAFE», «cafe\u0301» and «Ｃａｆé», but no cafeteria or decafe',
  '«acme\n corp» «Acme» corporation, «ac\u200bme»',
  '«STRASSE» «c++» «οδός»',
  '«返金»してください。が «바보»야 바볼',
]

describe('card', () => finds({ detect: ['card'] }, CARDS))
describe('iban', () => finds({ detect: ['iban'] }, IBANS))
describe('email', () => finds({ detect: ['email'] }, EMAILS))
describe('phone', () => finds({ detect: ['phone'] }, PHONES))
describe('phone with countries', () =>
  finds({ detect: ['phone'], countries: ['US', 'DE'] }, [
    '«4155552671» or «01711234567», not 30901820 or order 4155552671',
  ]))
describe('secret', () => finds({ detect: ['secret'] }, SECRETS))
describe('words', () => finds(WORDS, WORD_CASES))
describe('pattern', () => finds({ pattern: '(?i)k-\\d*|x*' }, ['«K-12» and 😀 «k-»']))

it('names what it found, and joins what overlaps', async () => {
  const { find } = await loadFinder({ detect: [...DETECTORS] })
  expect(find('4111111111111111@shop.example +14155552671')).toEqual([
    { start: 0, end: 29, what: 'email' },
    { start: 30, end: 42, what: 'phone' },
  ])
})

it('refuses a pattern that does not compile', async () => {
  await expect(loadFinder({ pattern: '(a' })).rejects.toThrow("The guardrail's pattern cannot be read")
})

describe('in a stream', () => {
  it('holds back no more than the last word of prose', async () => {
    const { unsettledFrom } = await loadFinder({ detect: [...DETECTORS] })
    const held = (text: string) => text.slice(unsettledFrom(text))
    expect(['Your 2 parcels left', 'Your 2 parcels left ', 'Yours ends 4111 11'].map(held)).toEqual([
      'left',
      '',
      '4111 11',
    ])
    expect((await loadFinder({ pattern: 'K-\\d+' })).unsettledFrom('one\ntwo')).toBe(4)
  })

  const samples = [CARDS, IBANS, EMAILS, PHONES, SECRETS, WORD_CASES].flat().map((text) => text.replace(/[«»]/g, ''))
  const piece = fc.oneof(
    fc
      .tuple(fc.constantFrom(...samples), fc.nat(30), fc.nat(130))
      .map(([text, from, to]) => text.slice(from % 2 ? from : 0, to)),
    fc.constantFrom(...' \n-.(+@\\%1a\u200b\u0301', '\\n', ' card ', '12/27'),
  )
  const guardrails: Guardrail[] = [
    ...DETECTORS.map((name) => ({ detect: [name] })),
    { detect: [...DETECTORS], countries: ['DE'] },
    WORDS,
    { pattern: '\\b\\d{4}\\b|a.*1$' },
    { pattern: '1\\s+\\d' },
  ]
  it.each(guardrails)('never changes what it has called settled: %j', async (guardrail) => {
    const { find, unsettledFrom } = await loadFinder(guardrail)
    const staysSettled = (pieces: string[]) => {
      const whole = pieces.join('')
      const final = find(whole)
      for (let length = 0; length < whole.length; length++) {
        const text = whole.slice(0, length)
        const index = unsettledFrom(text)
        const settled = find(text).filter(({ start }) => start < index)
        expect(
          final.filter(({ start }) => start < index),
          text,
        ).toEqual(settled)
        expect(settled.at(-1)?.end ?? 0).toBeLessThanOrEqual(index)
      }
    }
    fc.assert(fc.property(fc.array(piece, { minLength: 2, maxLength: 4 }), staysSettled), { seed: 20, numRuns: 40 })
  })
})
