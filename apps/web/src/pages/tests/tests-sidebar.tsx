import { isError, MAX_REPEAT, nameInWords, outcomeOfTally, problemsOfTest, tallyOf, totalOf } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { Play, Plus, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { formatShortMoment } from '../../base/format/run-figures.ts'
import { Badge } from '../../base/ui/badge.tsx'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Select } from '../../base/ui/select.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { useProblems } from '../../editor/problems/problems-store.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { type Shown, showing } from '../../run-view/save-as-test/showing.ts'
import { ImproveLink } from '../improve/improve-link.tsx'
import { describeSuite, versionOf } from './describe-suite.ts'
import { OutcomeBadge, OutcomeIcon } from './outcome.tsx'
import type { Suite, Suites } from './use-suites.ts'

const REPEATS = [1, 3, 5, 10, 20, 50, MAX_REPEAT]

function Row({ to, selected, children }: { to: Shown; selected: boolean; children: ReactNode }) {
  return (
    <li>
      <Link
        to="."
        search={showing(to)}
        className={`flex min-h-8 items-center gap-2 rounded-md px-2 py-1 -outline-offset-2 ${selected ? 'bg-active' : 'hover:bg-hover'}`}
      >
        {children}
      </Link>
    </li>
  )
}

function Progress({ suite }: { suite: Suite }) {
  const total = suite.tests.length * suite.repeat
  const ended = suite.tests.reduce((sum, { tally }) => sum + totalOf(tally) - tally.pending, 0)
  return (
    <div className="flex items-center gap-2 text-muted text-sm">
      <div
        role="progressbar"
        aria-label="Attempts that have ended"
        aria-valuenow={ended}
        aria-valuemax={total}
        className="h-1.5 flex-1 overflow-hidden rounded-full bg-active"
      >
        <div className="h-full bg-accent-solid transition-[width]" style={{ width: `${(100 * ended) / total}%` }} />
      </div>
      {ended} of {total}
    </div>
  )
}

function History({ suites: { history, suites }, shown }: { suites: Suites; shown: Shown }) {
  return (
    <>
      <h2 className="mt-4 px-2 py-1 font-medium text-muted text-sm">History</h2>
      {history.error && <Callout tone="danger">{errorMessage(history.error)}</Callout>}
      {suites?.length === 0 && <p className="px-2 text-sm text-subtle">No test has run yet.</p>}
      <ul aria-label="History">
        {suites?.map((suite) => (
          <Row key={suite.id} to={{ suite: String(suite.id) }} selected={shown.suite === String(suite.id)}>
            {suite.status === 'running' ? (
              <Spinner className="text-accent" />
            ) : (
              <OutcomeIcon outcome={outcomeOfTally(tallyOf(suite.tests.map(({ tally }) => outcomeOfTally(tally))))} />
            )}
            <span className="min-w-0 flex-1">
              <span className="flex items-baseline justify-between gap-2">
                <span className="truncate">{versionOf(suite)}</span>
                <time dateTime={suite.createdAt} className="shrink-0 text-muted text-xs">
                  {formatShortMoment(suite.createdAt)}
                </time>
              </span>
              <span className="block text-muted text-sm">{describeSuite(suite)}</span>
            </span>
          </Row>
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
    </>
  )
}

interface TestsSidebarProps {
  names: string[]
  shown: Shown
  suites: Suites
  onRunAll(): void
  onAdd(): void
}

export function TestsSidebar({ names, shown, suites, onRunAll, onAdd }: TestsSidebarProps) {
  const { running, repeat, setRepeat, start, stop, summaryOf } = suites
  const errors = useProblems().filter(isError)
  return (
    <div className="flex h-full flex-col bg-sunken">
      <div className="flex flex-col gap-2 border-b p-3">
        <div className="flex gap-2">
          <Button
            variant={running ? 'secondary' : 'primary'}
            className="flex-1"
            disabled={useIsReadOnly() || (!running && names.length === 0)}
            loading={start.isPending || stop.isPending}
            onClick={() => (running ? stop.mutate(running.id) : onRunAll())}
          >
            {!start.isPending && !stop.isPending && (running ? <Square aria-hidden /> : <Play aria-hidden />)}
            {running ? 'Stop' : 'Run all'}
          </Button>
          <Select
            aria-label="Repeat each test"
            className="flex-1"
            value={repeat}
            onChange={(event) => setRepeat(Number(event.target.value))}
          >
            {REPEATS.map((times) => (
              <option key={times} value={times}>
                {times === 1 ? 'Once each' : `${times} times each`}
              </option>
            ))}
          </Select>
        </div>
        {running && <Progress suite={running} />}
        <ImproveLink />
      </div>
      <div className="relative min-h-0 flex-1 overflow-y-auto p-2">
        <div className="flex items-center justify-between ps-2">
          <h2 className="font-medium text-muted text-sm">Tests</h2>
          <ForBuilders>
            <IconButton label="Add Test" onClick={onAdd}>
              <Plus />
            </IconButton>
          </ForBuilders>
        </div>
        <ul aria-label="Tests">
          {names.map((name) => {
            const summary = summaryOf(name)
            return (
              <Row key={name} to={{ test: name }} selected={shown.test === name}>
                <span title={name} className="min-w-0 flex-1 truncate">
                  {nameInWords(name)}
                </span>
                {problemsOfTest(errors, name).length > 0 ? (
                  <Badge tone="danger">Needs fixing</Badge>
                ) : (
                  summary && (
                    <OutcomeBadge
                      tally={summary.tally}
                      running={summary.suiteId === running?.id}
                      outdated={summary.isCurrent === false}
                    />
                  )
                )}
              </Row>
            )
          })}
        </ul>
        <History suites={suites} shown={shown} />
      </div>
    </div>
  )
}
