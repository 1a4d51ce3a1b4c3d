import { expect, it } from 'vitest'
import { proposalCautions } from '../building/cautions.ts'
import { weakenedGuardrails } from './weakened-guardrails.ts'

const cards = { detect: ['card', 'phone'], countries: ['DE'], action: 'block' }

it.each([
  [cards, { ...cards, detect: ['iban', 'phone', 'card'], message: 'No.' }, []],
  [cards, { ...cards, detect: ['phone'], countries: [] }, ['no longer look for card numbers', 'phone numbers of DE']],
  [cards, { ...cards, on: ['input', 'output'], action: undefined }, ['look in tools’ results', 'no longer block']],
  [cards, { ...cards, except: ['4111111111111111'] }, ['has new exceptions']],
  [{ words: ['a', 'b'] }, { words: ['b', 'c'] }, ['1 of its words']],
  [{ pattern: 'a' }, { words: ['a'] }, ['no pattern']],
  [{ criterion: 'A' }, { criterion: 'B', model: { name: 'tiny' } }, ['another criterion', 'another model']],
])('says what %j loses as %j', (was, is, losses) => {
  expect(weakenedGuardrails({ one: was }, { one: is })).toEqual(losses.map((loss) => expect.stringContaining(loss)))
})

it('takes a rename for no loss, and cautions against a removal', () => {
  expect(weakenedGuardrails({ cards }, { renamed: cards })).toEqual([])
  const project = { format: 1, name: 'shop' }
  expect(proposalCautions({ ...project, guardrails: { cards } }, project)).toEqual(['The guardrail cards is removed.'])
})
