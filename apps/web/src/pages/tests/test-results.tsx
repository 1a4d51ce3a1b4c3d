import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { Spinner } from '../../base/ui/spinner.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { AttemptView } from './attempt-view.tsx'
import { OutcomeIcon } from './outcome.tsx'
import type { TestSummary } from './use-suites.ts'

/** The attempts of one test in one suite. It starts at the first that failed. */
export function TestResults({ summary, running }: { summary: TestSummary; running: boolean }) {
  const { suiteId, test, tally } = summary
  const projectId = useProjectId()
  const {
    data: attempts,
    error,
    isFetching,
  } = useQuery({
    // Read again whenever one more has ended.
    queryKey: ['attempts', projectId, suiteId, test, tally.pending],
    queryFn: () => trpcClient.tests.attempts.query({ projectId, suiteId, test }),
    placeholderData: keepPreviousData,
  })
  const [chosen, setChosen] = useState<number>()
  if (!attempts)
    return error ? <Callout tone="danger">{errorMessage(error)}</Callout> : <Spinner label="Loading the results" />
  const shown =
    attempts.find(({ number }) => number === chosen) ??
    attempts.find(({ outcome }) => outcome === 'failed') ??
    attempts[0]
  if (!shown && !running && !isFetching && tally.passed + tally.failed + tally['not-judged'] > 0)
    return <p className="text-muted">The details have been deleted with their runs, by the retention in Settings.</p>
  if (!shown) return <p className="text-muted">{running ? 'No try has ended yet.' : 'No try ran to its end.'}</p>
  return (
    <>
      {attempts.length > 1 && (
        <fieldset aria-label="Tries" className="flex flex-wrap items-center gap-1">
          <span className="me-1 text-muted text-sm">Try</span>
          {attempts.map(({ number, outcome }) => (
            <Button
              key={number}
              variant="ghost"
              size="sm"
              className="gap-1 px-1.5"
              aria-pressed={number === shown.number}
              onClick={() => setChosen(number)}
            >
              {number} <OutcomeIcon outcome={outcome} />
            </Button>
          ))}
        </fieldset>
      )}
      <AttemptView attempt={shown} />
    </>
  )
}
