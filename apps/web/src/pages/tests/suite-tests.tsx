import { outcomeOfTally, testLabel } from '@baton/spec'
import { useState } from 'react'
import type { RouterOutputs } from '../../base/api/trpc.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Section } from '../../base/ui/section.tsx'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { OutcomeBadge } from './outcome.tsx'
import { TestResults } from './test-results.tsx'

type SuiteTest = NonNullable<RouterOutputs['tests']['suite']>['tests'][number]

const PAGE = 50
/** Each that is unfolded loads its attempts. */
const UNFOLDED_FAILURES = 3

const hasFailed = ({ tally }: SuiteTest) => outcomeOfTally(tally) === 'failed'
const beganToFail = (test: SuiteTest) => test.before === 'passed' && hasFailed(test)
const beganToPass = ({ before, tally }: SuiteTest) => before === 'failed' && outcomeOfTally(tally) === 'passed'

const FILTERS = { All: () => true, Failed: hasFailed, 'Began to fail': beganToFail, 'Began to pass': beganToPass }

/** The tests of one suite. Those that failed come first, and the first of them are unfolded. */
export function SuiteTests({ tests, running }: { tests: SuiteTest[]; running: boolean }) {
  const [filter, setFilter] = useState<keyof typeof FILTERS>('All')
  const [count, setCount] = useState(PAGE)
  const options = Object.entries(FILTERS).flatMap(([value, holds]) => {
    const { length } = tests.filter(holds)
    return length > 0 ? { value: value as typeof filter, label: `${value} ${length.toLocaleString('en')}` } : []
  })
  const shown = tests.filter(FILTERS[filter]).sort((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)))
  const unfolded = shown.filter(hasFailed).slice(0, UNFOLDED_FAILURES)
  return (
    <>
      {tests.length > 1 && options.length > 1 && (
        <SegmentedControl
          label="Results to show"
          className="my-1 max-w-full overflow-x-auto"
          options={options}
          value={filter}
          onChange={setFilter}
        />
      )}
      {shown.slice(0, count).map((test) => (
        <Section
          key={`${test.test} ${hasFailed(test)}`}
          title={
            <bdi className="block max-w-[40vw] md:max-w-[min(28rem,30vw)] truncate">
              {testLabel(test.test, test.title)}
            </bdi>
          }
          defaultOpen={unfolded.includes(test)}
          action={
            <>
              {(beganToFail(test) || beganToPass(test)) && (
                <Badge>{hasFailed(test) ? 'Passed' : 'Failed'} before</Badge>
              )}
              <OutcomeBadge tally={test.tally} running={running} />
            </>
          }
        >
          <div className="flex flex-col gap-3 pb-2">
            <TestResults summary={test} running={running} />
          </div>
        </Section>
      ))}
      {shown.length > count && (
        <Button className="mx-auto mt-2" onClick={() => setCount(count + 2 * PAGE)}>
          Show more ({(shown.length - count).toLocaleString('en')} left)
        </Button>
      )}
    </>
  )
}
