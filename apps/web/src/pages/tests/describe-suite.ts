import { totalOf } from '@baton/spec'
import { countOf } from '../../base/format/count-of.ts'
import { joinFigures } from '../../base/format/run-figures.ts'
import type { Suite } from './use-suites.ts'

const ENDINGS = { running: 'Running', completed: '', stopped: 'Stopped', interrupted: 'Interrupted' }

export const versionOf = ({ version, revision }: Suite): string =>
  version === null ? `Draft, revision ${revision}` : `Version ${version}`

export function describeSuite({ tally, repeat, status }: Suite): string {
  return joinFigures(
    ENDINGS[status],
    `${tally.passed.toLocaleString('en')} of ${countOf(totalOf(tally), 'test')} passed`,
    tally['not-judged'] > 0 && `${tally['not-judged'].toLocaleString('en')} not judged`,
    repeat > 1 && `${repeat} times each`,
  )
}

/** The models that answered for the team, or else those that judged it. */
export const modelsOf = ({ models }: Suite, isAside = false): string =>
  models.flatMap((model) => (Boolean(model.isAside) === isAside ? model.name : [])).join(', ')
