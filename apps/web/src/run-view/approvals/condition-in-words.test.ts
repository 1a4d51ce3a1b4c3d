import { expect, test } from 'vitest'
import { conditionInWords } from './condition-in-words.ts'

const parameters = { properties: { body: { properties: { amt: { title: 'Sum in euros' } } } } }

test.each([
  ['args.amount > 50', 'the amount is more than 50'],
  ['args.task.contains("Refund") || vars.customerId == ""', 'the task contains “Refund” or the customer ID is empty'],
  ['args.amount * 2 > 50', undefined],
  ['args.amount > 50 && context.user.tier == "free"', 'the amount is more than 50 and the user tier is “free”'],
  ['args.body.amt >= 5 || !vars.isVerified', 'the sum in euros is at least 5 or “is verified” is no'],
  ['args.amount >', undefined],
])('%s', (condition, words) => {
  expect(conditionInWords(condition, parameters)).toBe(words)
})
