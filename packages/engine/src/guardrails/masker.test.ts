import { readJson, writeJson } from '@baton/spec'
import fc from 'fast-check'
import { expect, it, onTestFinished, vi } from 'vitest'
import { maskedReasoning } from './guard-response.ts'
import { maskStream } from './mask-stream.ts'
import { loadSeekers, Masker } from './masker.ts'

const seekersOf = (guardrails) => loadSeekers(Object.entries(guardrails))
const maskerOf = async (guardrails) => new Masker(await seekersOf(guardrails))

const PIECES = [
  ...['4539 1488 0343 6467', '4539148803436467', '3714-496353-98431', 'DE89 3704 0044 0532 0130 00'],
  ...['ada@example.org', '+44 20 7946 0958', 'Acme', 'Acme Ltd', 'order', '20817', 'word '.repeat(60)],
  ...[' ', ' ', ', ', '. ', '\n', '-', '7', 'x', '😀'],
]

it('streams the start of what the whole text is masked to, however it is cut', async () => {
  const seekers = await seekersOf({
    money: { detect: ['card', 'iban'] },
    people: { detect: ['email', 'phone'] },
    rival: { words: ['acme ltd', '6467 x'] },
  })
  const texts = fc
    .array(fc.constantFrom(...PIECES), { maxLength: 14 })
    .map((pieces) => `${pieces.join('')}. ${'That is all. '.repeat(8)}`)
  const cuts = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 })
  const property = fc.property(texts, cuts, (text, sizes) => {
    let streamed = ''
    const write = maskStream(seekers, (piece) => {
      streamed += piece
    })
    for (let start = 0, index = 0; start < text.length; index++) {
      const end = start + sizes[index % sizes.length]
      write(text.slice(start, end))
      start = end
    }
    const whole = new Masker(seekers).text(text)
    expect(streamed).toBe(whole.slice(0, streamed.length))
    expect(whole.length - streamed.length).toBeLessThan(20)
    write('', true)
    expect(streamed).toBe(whole)
  })
  fc.assert(property, { seed: 20, numRuns: 150 })
})

it('looks at a long answer that is held back only now and then', async () => {
  let looked = 0
  const finder = {
    find(text) {
      looked += text.length
      return []
    },
    unsettledFrom: () => 0,
  }
  const write = maskStream([{ name: 'all', guardrail: {}, finder, exceptions: new Set() }], () => {})
  for (let count = 0; count < 25_000; count++) write('word')
  expect(looked).toBeLessThan(10 * 100_000)
})

it('masks JSON value by value, and changes nothing else', async () => {
  const masker = await maskerOf({ cards: { detect: ['card'] }, names: { words: ['Müller'] } })
  expect(masker.text('{"who": "M\\u00fcller", "card": 4539148803436467, "id": 12345678901234567890}')).toBe(
    '{"who":"[removed]","card":"[card number]","id":12345678901234567890}',
  )
  expect(masker.text('{ "a": 1.50 }')).toBe('{ "a": 1.50 }')
  const twice = readJson('{"4539148803436467":1,"4111111111111111":2,"__proto__":3}')
  expect(writeJson(masker.value(twice))).toBe('{"[card number]":1,"[card number] 2":2,"__proto__":3}')
})

it('finds nothing in its own masks, which pass through it again and again', async () => {
  const masker = await maskerOf({ cards: { detect: ['card'] }, talk: { words: ['number'], action: 'block' } })
  expect(masker.text(masker.text('{"a":"4539148803436467"}'))).toBe('{"a":"[card number]"}')
  expect(masker.notes('output')).toMatchObject([{ guardrail: 'cards', found: { card: 1 } }])
  expect(masker.text('[card number] [a number]')).toBe('[card number] [a [removed]]')
})

it("drops an echo that holds what the reasoning's text does not, and keeps any other", async () => {
  const masker = await maskerOf({ cards: { detect: ['card'] } })
  const part = (text) => ({
    type: 'reasoning',
    text: '',
    echo: { reasoning_details: [{ type: 'reasoning.text', text, signature: '4539148803436467' }] },
  })
  expect(maskedReasoning(part('It is 4539 1488 0343 6467'), masker)).toEqual({ type: 'reasoning', text: '' })
  expect(maskedReasoning(part('Fine'), masker)).toEqual(part('Fine'))
})

it.each([
  [{ pattern: 'a*b|a' }, 'a'.repeat(100)],
  [{ detect: ['phone'], countries: ['US'] }, Array(100).fill('2025550143')],
])('blocks once %j has had its time, over all the texts of a value', async (slow, value) => {
  const masker = await maskerOf({ slow })
  let user = 0
  const clock = vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: ++user * 100_000, system: 0 }))
  onTestFinished(() => clock.mockRestore())
  expect(String(masker.value(value))).not.toMatch(/aa|555/)
  expect(user).toBeLessThan(100)
  expect(masker.notes('result')).toMatchObject([{ action: 'block', reason: expect.stringContaining('seconds') }])
})

it('blocks, and keeps nothing, where a guardrail cannot look', async () => {
  const masker = await maskerOf({ broken: { pattern: '(' } })
  expect(masker.text('Hello')).toBe('[removed]')
  expect(masker.notes('input')).toMatchObject([
    { action: 'block', reason: expect.stringContaining('could not be made') },
  ])
})
