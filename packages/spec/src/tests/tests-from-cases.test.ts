import { expect, it } from 'vitest'
import { readProject } from '../index.ts'
import { testsInOrder } from './test-title.ts'
import { testsByName, testsFromCases } from './tests-from-cases.ts'

const shop = { format: 1, name: 'shop', agents: { desk: { tools: { refund: { kind: 'custom', code: '' } } } } }
const caseOf = (name, more) => ({ place: name, name, message: 'Hi', contains: [], calls: [], judge: '', ...more })
const imported = (cases) => ({ ...shop, tests: testsByName(testsFromCases(shop, cases).tests) })

it('takes any name, lists them in natural order, and changes nothing the second time', () => {
  const names = [
    'case 10',
    'case 2',
    '12',
    '12',
    '返金',
    '配送',
    'constructor',
    '__proto__',
    'x'.repeat(70),
    'x'.repeat(71),
  ]
  const cases = names.map((name, index) => caseOf(name, { message: `Message ${index}` }))
  const project = imported(cases)
  expect(() => readProject(project)).not.toThrow()
  expect(Object.values(project.tests).map(({ title }) => title)).toEqual(names)
  const labels = testsInOrder(project).map(({ label }) => label)
  expect(labels.filter((label) => label.startsWith('case'))).toEqual(['case 2', 'case 10'])
  expect(testsFromCases(project, cases).tests.map(({ change }) => change)).toEqual(names.map(() => 'unchanged'))
})

it('updates a test, and keeps what the file says nothing of', () => {
  const calls = [{ tool: 'refund', arguments: { amount: 5 } }]
  const pays = {
    results: { refund: 'Paid' },
    turns: [{ message: 'Old', expect: { calls, contains: ['old'], judge: 'Kind' } }],
  }
  const chats = { turns: [{ message: 'One' }, { message: 'Two' }] }
  const cases = [
    caseOf('pays', { calls: ['refund'] }),
    caseOf('chats', { contains: ['new'] }),
    caseOf('odd', { calls: ['x'] }),
  ]
  const { tests, faults } = testsFromCases({ ...shop, tests: { pays, chats } }, cases)
  expect(tests.map(({ name, change }) => `${name} ${change}`)).toEqual(['pays updated', 'chats-2 new'])
  expect(tests[0].test).toEqual({
    ...pays,
    sideEffects: 'made-up',
    turns: [{ message: 'Hi', expect: { calls, judge: 'Kind' } }],
  })
  expect(faults).toEqual([{ place: 'odd', message: expect.stringContaining('no tool named "x"') }])
})
