import { expect, test } from 'vitest'
import { conditionInWords } from './condition-in-words.ts'

test.each([
  ['args.amount > 50', 'the amount is more than 50'],
  ['args.task.contains("Refund") || vars.customerId == ""', 'the task contains “Refund” or the customer ID is empty'],
  ['args.amount * 2 > 50', undefined],
  ['args.amount > 50 && context.tier == "free"', undefined],
  ['args.amount >', undefined],
])('%s', (condition, words) => {
  expect(conditionInWords(condition)).toBe(words)
})
