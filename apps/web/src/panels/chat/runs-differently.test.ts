import type { Project } from '@baton/spec'
import { expect, test } from 'vitest'
import { runsDifferently } from './runs-differently.ts'

const then: Project = { format: 1, name: 'shop', agents: { desk: { instructions: 'Help.' } } }

test.each<[Partial<Project>, boolean]>([
  [{ agents: { desk: { instructions: 'Help more.' } } }, true],
  [{ limits: { modelCalls: 3 } }, true],
  [{ timeZone: 'Asia/Tokyo' }, true],
  [{ functions: { add: { code: 'export default () => 1' } } }, true],
  [{ agents: { desk: { instructions: 'Help.', icon: 'truck' } } }, false],
  [{ name: 'store', description: 'A shop', variables: {} }, false],
  [{ notes: { one: { text: 'Hi' } }, layout: { agents: { desk: { x: 1, y: 2 } } } }, false],
  [{ tests: { asks: { turns: [{ message: 'Hi' }] } } }, false],
])('%j: %s', (change, expected) => {
  expect(runsDifferently({ ...then, ...change }, then)).toBe(expected)
})
