import { expect, test } from 'vitest'
import { LogScript, twoDelegations } from '../testing/log-script.ts'
import { collapsedAfterRevealing, traceRows } from './trace-rows.ts'
import { treeMove } from './tree-keys.ts'

const { state } = twoDelegations()

test('a collapsed span hides what is below it', () => {
  const rows = traceRows(state, new Set(['a.t1-0']), '')
  expect(rows.map((row) => [row.span.id, row.depth, row.expanded, `${row.position}/${row.siblings}`])).toEqual([
    ['a', 0, true, '1/1'],
    ['a.m1', 1, undefined, '1/3'],
    ['a.t1-0', 1, false, '2/3'],
    ['a.t1-1', 1, true, '3/3'],
    ['a.t1-1.a', 2, true, '1/1'],
    ['a.t1-1.a.m1', 3, undefined, '1/1'],
  ])
})

test('a filter keeps the matches and the way to them', () => {
  expect(traceRows(state, new Set(), ' DELIVERY ').map(({ span, matches }) => [span.id, matches])).toEqual([
    ['a', false],
    ['a.t1-1', true],
    ['a.t1-1.a', true],
  ])
})

test('a chain of 5,001 spans is flattened', () => {
  const script = new LogScript()
  for (let level = 0, id = 'a'; level < 2500; level++, id += '.t.a') script.delegate(`${id}.t`, 'deep', 'Go on')
  expect(traceRows(script.state, new Set(), '').at(-1)?.depth).toBe(5000)
})

test('revealing a span opens only what lies above it', () => {
  const collapsed = new Set(['a', 'a.t1-1', 'a.t1-10', 'a.t1-10.a'])
  expect([...collapsedAfterRevealing(collapsed, 'a.t1-10.a')]).toEqual(['a.t1-1', 'a.t1-10.a'])
})

test.each([
  [2, 'ArrowRight', { toggle: 'a.t1-0' }],
  [3, 'ArrowRight', { select: 'a.t1-1.a' }],
  [3, 'ArrowLeft', { toggle: 'a.t1-1' }],
  [2, 'ArrowLeft', { select: 'a' }],
  [2, 'ArrowDown', { select: 'a.t1-1' }],
  [-1, 'ArrowDown', { select: 'a' }],
  [0, 'PageDown', { select: 'a.t1-1.a.m1' }],
  [1, 'ArrowRight', undefined],
])('on row %d, %s moves as a tree should', (index, key, move) => {
  expect(treeMove(traceRows(state, new Set(['a.t1-0']), ''), index, key)).toEqual(move)
})
