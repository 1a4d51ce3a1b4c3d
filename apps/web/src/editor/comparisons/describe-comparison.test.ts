import { differenceOf } from '@baton/spec'
import { expect, test } from 'vitest'
import { conclusionOf } from './describe-comparison.ts'
import type { Report } from './use-comparisons.ts'

type Case = Partial<Report['cases'][number]>

const WORSE: Case = { verdict: 'worse', scores: [1, 0] }
const times = (count: number, compared: Case) => Array.from({ length: count }, () => compared)

function concluded(given: Case[], after = { passRate: 1, modelCalls: 9 }, on = 'tests', leftOut?: Report['leftOut']) {
  const cases = given.map((each) => ({ verdict: 'same', scores: [1, 1], changes: [], ...each }))
  const worse = cases.filter(({ verdict }) => verdict === 'worse').length
  return conclusionOf({
    on,
    status: 'completed',
    sides: [{ version: 1 }, { version: null }],
    variants: [{ passRate: 1, modelCalls: 9 }, after],
    difference: differenceOf({ better: 0, worse, cases: cases.length }),
    cases,
    leftOut,
  } as unknown as Report)
}

test('says which side is worse', () => {
  expect(concluded(times(6, WORSE), { passRate: 0, modelCalls: 6 }).headline).toBe('Draft is worse than v1')
})

test('does not blame the team if its model never answered', () => {
  expect(concluded(times(6, WORSE), { passRate: 0, modelCalls: 0 })).toMatchObject({
    headline: 'No model answered',
    detail: expect.stringContaining('Every test failed on Draft before'),
  })
})

test('says what an outage has left out, and why', () => {
  const outages = [{ side: 1 as const, reason: 'It refused the API key.' }]
  expect(concluded([{}], undefined, 'tests', { tries: 2, of: 3, outages })).toMatchObject({
    tone: 'warning',
    headline: 'Incomplete: No difference',
    detail: expect.stringContaining('2 of 3 tests. On Draft: It refused the API key.'),
  })
  expect(concluded([], undefined, 'tests', { tries: 3, of: 3, outages }).headline).toBe('Nothing could be compared')
})

test('says what "No difference" would hide', () => {
  expect(concluded([{ scores: [0, 0] }, { isUnjudged: true }]).detail).toBe(
    'Nothing got better or worse in 2 tests. 1 test failed on both sides. 1 test could not be judged, which does not count as a failure.',
  )
  expect(concluded([{ changes: ['answer'] }, {}], undefined, 'conversations').detail).toContain(
    '1 conversation went differently',
  )
})
