import { outcomeOfTally } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { joinFigures } from '../../base/format/run-figures.ts'
import type { Suite } from './use-suites.ts'

const ENDINGS = { running: 'Running', completed: '', stopped: 'Stopped', interrupted: 'Interrupted' }

export const versionOf = ({ version, revision }: Suite): string =>
  version === null ? `Draft, revision ${revision}` : `Version ${version}`

export function describeSuite({ tests, repeat, status }: Suite): string {
  const count = (outcome: string) => tests.filter(({ tally }) => outcomeOfTally(tally) === outcome).length
  return joinFigures(
    ENDINGS[status],
    `${count('passed')} of ${countOf(tests.length, 'test')} passed`,
    count('not-judged') > 0 && `${count('not-judged')} not judged`,
    repeat > 1 && `${repeat} times each`,
  )
}
