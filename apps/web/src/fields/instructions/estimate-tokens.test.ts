import { expect, test } from 'vitest'
import { estimateTokens } from './estimate-tokens.ts'

test('a common English word is a token, and so is most of a CJK character', () => {
  expect(estimateTokens('')).toBe(0)
  expect(estimateTokens('Greet the customer, and answer.')).toBe(7)
  expect(estimateTokens('请先问候顾客然后回答问题'.repeat(10))).toBe(95)
})

test('a large count is rounded', () => {
  expect(estimateTokens('word '.repeat(1234))).toBe(1200)
})
