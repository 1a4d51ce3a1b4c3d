import { expect, test } from 'vitest'
import { fanOut, LogScript, twoDelegations } from '../testing/log-script.ts'
import { FIRST_FOLDS, revealing, traceRows, withFold } from './trace-rows.ts'
import { treeMove } from './tree-keys.ts'

const { state } = twoDelegations()
const folded = (id: string) => withFold(FIRST_FOLDS, id, false)

test('a collapsed span hides what is below it', () => {
  const rows = traceRows(state, folded('a.t1-0'), '')
  expect(rows.map((row) => [row.item.id, row.depth, row.expanded, `${row.position}/${row.siblings}`])).toEqual([
    ['a', 0, true, '1/1'],
    ['a.m1', 1, undefined, '1/3'],
    ['a.t1-0', 1, false, '2/3'],
    ['a.t1-1', 1, true, '3/3'],
    ['a.t1-1.a', 2, true, '1/1'],
    ['a.t1-1.a.m1', 3, undefined, '1/1'],
  ])
})

test('a filter keeps the matches and the way to them', () => {
  expect(traceRows(state, FIRST_FOLDS, ' DELIVERY ').map(({ item, matches }) => [item.id, matches])).toEqual([
    ['a', false],
    ['a.t1-1', true],
    ['a.t1-1.a', true],
  ])
})

test('a chain of 5,001 spans is flattened', () => {
  const script = new LogScript()
  for (let level = 0, id = 'a'; level < 2500; level++, id += '.t.a') script.delegate(`${id}.t`, 'deep', 'Go on')
  expect(traceRows(script.state, FIRST_FOLDS, '').at(-1)?.depth).toBe(5000)
})

test('a group is folded at first, and a filter looks into it', () => {
  const ids = (filter: string) => traceRows(fanOut(12).state, FIRST_FOLDS, filter).map(({ item }) => item.id)
  expect(ids('')).toEqual(['a', 'a.t1-0-all'])
  expect(ids('order 11')).toEqual(['a', 'a.t1-11', 'a.t1-11.a'])
})

test('revealing opens only what lies above a span or a group', () => {
  const opened = (id: string) =>
    Object.fromEntries(revealing(fanOut(12).state, withFold(folded('a'), 'a.t1-1', false), id).byId)
  expect(opened('a.t1-10.a')).toEqual({ a: true, 'a.t1-0-all': true, 'a.t1-10': true, 'a.t1-1': false })
  expect(opened('a.t1-0-all')).toEqual({ a: true, 'a.t1-1': false })
})

test.each([
  [2, 'ArrowRight', { toggle: expect.objectContaining({ position: 2 }) }],
  [3, 'ArrowRight', { select: 'a.t1-1.a' }],
  [3, 'ArrowLeft', { toggle: expect.objectContaining({ position: 3 }) }],
  [2, 'ArrowLeft', { select: 'a' }],
  [2, 'ArrowDown', { select: 'a.t1-1' }],
  [-1, 'ArrowDown', { select: 'a' }],
  [0, 'PageDown', { select: 'a.t1-1.a.m1' }],
  [1, 'ArrowRight', undefined],
])('on row %d, %s moves as a tree should', (index, key, move) => {
  expect(treeMove(traceRows(state, folded('a.t1-0'), ''), index, key)).toEqual(move)
})
