import { describe, expect, it } from 'vitest'
import { type NumberRule, parseNumber } from './parse-number.ts'

describe('a typed number', () => {
  it.each([
    ['0.', 0],
    ['.5', 0.5],
    [' 2 ', 2],
    ['-0', 0],
    ['１', 1],
    ['1e-7', 1e-7],
    ['', undefined],
  ])('reads "%s" as %s', (text, value) => {
    expect(parseNumber(text, { range: [0, 2] })).toEqual({ value })
  })

  it.each<[string, NumberRule, string]>([
    ['2.1', { range: [0, 2] }, 'Enter a number from 0 to 2.'],
    ['0', { whole: true, positive: true }, 'Enter a whole number above 0.'],
    ['1.5', { whole: true }, 'Enter a whole number.'],
    ['9007199254740993', { whole: true }, 'Enter a whole number.'],
    ['1e999', {}, 'Enter a number.'],
    ['0x10', {}, 'Enter a number.'],
    ['1,000', {}, 'Enter a number, without a comma.'],
  ])('refuses "%s"', (text, rule, error) => {
    expect(parseNumber(text, rule)).toEqual({ error })
  })
})
