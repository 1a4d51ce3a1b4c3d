import { expect, it } from 'vitest'
import { LogScript } from '../testing/log-script.ts'
import { pairSpans } from './pair-spans.ts'

function runOfItems(...numbers: number[]) {
  const forEach = { expression: 'rows()', items: ['a', 'b', 'c'], count: 3 }
  const script = new LogScript({ stages: ['analyst'] }).agent('a.n1', { agent: 'analyst', task: '', forEach })
  for (const number of numbers) script.agent(`a.n1.i${number}`, { agent: 'analyst', task: `Item ${number}` })
  return script.state
}

it('pairs an item that a fork ran last with the same item of the original', () => {
  const items = pairSpans(runOfItems(1, 2, 3), runOfItems(1, 3, 2)).filter(({ depth }) => depth === 2)
  expect(items.map(({ original, fork }) => [original?.id, fork?.id])).toEqual(
    [1, 2, 3].map((number) => [`a.n1.i${number}`, `a.n1.i${number}`]),
  )
})
