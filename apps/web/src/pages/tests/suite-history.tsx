import { outcomeOfTally } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { errorMessage } from '../../base/api/error-message.ts'
import { formatShortMoment, joinFigures } from '../../base/format/run-figures.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { showing } from '../../run-view/save-as-test/showing.ts'
import { describeSuite, modelsOf, versionOf } from './describe-suite.ts'
import { OutcomeIcon } from './outcome.tsx'
import type { Suite, Suites } from './use-suites.ts'

function SuiteRow({ suite, selected }: { suite: Suite; selected: boolean }) {
  const models = modelsOf(suite)
  const details = joinFigures(
    models && `Model: ${models}`,
    suite.changed.length > 0 && `Changed: ${suite.changed.join(', ')}`,
  )
  return (
    <Link
      to="."
      search={showing({ suite: String(suite.id) })}
      className={`flex items-center gap-2 rounded-md px-2 py-1 -outline-offset-2 ${selected ? 'bg-active' : 'hover:bg-hover'}`}
    >
      {suite.status === 'running' ? (
        <Spinner className="text-accent" />
      ) : (
        <OutcomeIcon outcome={outcomeOfTally(suite.tally)} />
      )}
      <span className="min-w-0 flex-1">
        <span className="flex items-baseline justify-between gap-2">
          <span className="truncate">{versionOf(suite)}</span>
          <time dateTime={suite.createdAt} className="shrink-0 text-muted text-xs">
            {formatShortMoment(suite.createdAt)}
          </time>
        </span>
        <span className="block text-muted text-sm">{describeSuite(suite)}</span>
        <span title={details} className="block truncate text-muted text-sm">
          {details}
        </span>
      </span>
    </Link>
  )
}

export function SuiteHistory({ suites: { history, suites }, selected }: { suites: Suites; selected?: string }) {
  return (
    <div className="relative min-h-1/4 flex-1 overflow-y-auto border-t p-2">
      <h2 className="px-2 py-1 font-medium text-muted text-sm">History</h2>
      {history.error && <Callout tone="danger">{errorMessage(history.error)}</Callout>}
      {suites?.length === 0 && <p className="px-2 text-sm text-subtle">No test has run yet.</p>}
      <ul aria-label="History">
        {suites?.map((suite) => (
          <li key={suite.id}>
            <SuiteRow suite={suite} selected={selected === String(suite.id)} />
          </li>
        ))}
      </ul>
      {history.hasNextPage && (
        <Button
          size="sm"
          className="mx-auto my-2 flex"
          loading={history.isFetchingNextPage}
          onClick={() => history.fetchNextPage()}
        >
          Load more
        </Button>
      )}
    </div>
  )
}
