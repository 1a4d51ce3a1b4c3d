import { useQuery } from '@tanstack/react-query'
import { Columns2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { trpc } from '../../../base/api/trpc.ts'
import { countOf } from '../../../base/format/count-of.ts'
import { formatDuration, joinFigures } from '../../../base/format/run-figures.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { SkeletonRows } from '../../../base/ui/skeleton-rows.tsx'
import { sideLabels } from '../../../editor/comparisons/describe-comparison.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { useProjectId } from '../../../editor/document/document-store.ts'
import { costFormat } from '../../runs/insights/measures.ts'
import { AttemptView } from '../attempt-view.tsx'
import { OutcomeIcon } from '../outcome.tsx'
import { TracesDialog } from './traces-dialog.tsx'
import { type ComparedCase, titleOf, VerdictBadge } from './verdict-badge.tsx'

const CHANGES = { answer: 'Another answer', calls: 'Other tool calls', failure: 'A failure on one side' }

/** Both sides of one case. It opens on a try in which they differ. */
export function CaseView({ report, compared }: { report: Report; compared: ComparedCase }) {
  const { data: tries, error } = useQuery(
    trpc.comparisons.tries.queryOptions({ projectId: useProjectId(), comparisonId: report.id, name: compared.name }),
  )
  const [number, setNumber] = useState<number>()
  const [showsTraces, setShowsTraces] = useState(false)
  const differs = ({ attempts: [a, b], outage }: NonNullable<typeof tries>[number]) =>
    !outage && a.outcome !== b.outcome
  const shown = tries?.find((one) => one.number === number) ?? tries?.find(differs) ?? tries?.[0]
  const labels = sideLabels(report)
  return (
    <section aria-label="Selected case" className="@container flex flex-col gap-3 overflow-y-auto p-4">
      <div className="flex min-h-8 shrink-0 flex-wrap items-center gap-2">
        <h3 dir="auto" className="max-w-[min(100%,28rem)] truncate font-semibold text-lg">
          {titleOf(compared)}
        </h3>
        <VerdictBadge report={report} compared={compared} />
        {compared.changes.map((change) => (
          <Badge key={change}>{CHANGES[change]}</Badge>
        ))}
        <div className="ms-auto flex shrink-0 gap-2">
          {tries && tries.length > 1 && (
            <Select aria-label="Try" value={shown?.number} onChange={({ target }) => setNumber(Number(target.value))}>
              {tries.map((one) => (
                <option key={one.number} value={one.number}>
                  Try {one.number}
                  {differs(one) && ' (differs)'}
                  {one.outage && ' (left out)'}
                </option>
              ))}
            </Select>
          )}
          {shown?.attempts.every(({ turns }) => turns[0]?.runId) && (
            <Button onClick={() => setShowsTraces(true)}>
              <Columns2 /> Both traces
            </Button>
          )}
        </div>
      </div>
      {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
      {!tries && !error && <SkeletonRows label="Loading both sides" />}
      {shown?.outage && (
        <Callout tone="warning">
          This counts on neither side, because a model failed
          {shown.outage.side !== undefined && ` on ${labels[shown.outage.side]}`}. {shown.outage.reason}
        </Callout>
      )}
      {shown?.judged && !shown.outage && (
        <Callout>
          {shown.judged.judgedBy && <span className="font-medium">A model's verdict ({shown.judged.judgedBy}): </span>}
          {shown.judged.reason}
        </Callout>
      )}
      {shown && (
        <div className="grid @xl:grid-cols-2 grid-cols-1 items-start gap-6">
          {([0, 1] as const).map((side) => {
            const { ms, modelCalls, cost } = shown.figures[side]
            return (
              <section key={side} aria-label={side ? 'After' : 'Before'} className="flex min-w-0 flex-col gap-2">
                <div className="flex items-center gap-2">
                  {!shown.judged && !shown.outage && <OutcomeIcon outcome={shown.attempts[side].outcome} />}
                  <h4 className="truncate font-medium">{labels[side]}</h4>
                  <p className="ms-auto shrink-0 text-muted text-sm tabular-nums">
                    {joinFigures(
                      formatDuration(ms),
                      countOf(modelCalls, 'model call'),
                      !!cost && costFormat(report.currency)(cost),
                    )}
                  </p>
                </div>
                <AttemptView attempt={shown.attempts[side]} />
              </section>
            )
          })}
        </div>
      )}
      {shown && showsTraces && (
        <TracesDialog
          title={titleOf(compared)}
          labels={labels}
          attempts={shown.attempts}
          onClose={() => setShowsTraces(false)}
        />
      )}
    </section>
  )
}
