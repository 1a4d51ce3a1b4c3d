import { describeShift } from '@baton/spec'
import { Link } from '@tanstack/react-router'
import { countOf } from '../../../base/format/count-of.ts'
import { formatDuration, formatNumber, joinFigures } from '../../../base/format/run-figures.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { ComparisonProgress } from '../../../editor/comparisons/comparison-progress.tsx'
import { conclusionOf, nounOf, sideLabels } from '../../../editor/comparisons/describe-comparison.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { costFormat } from '../../runs/insights/measures.ts'
import { OutOfReach } from '../out-of-reach.tsx'
import { BAND, RateBar } from '../rate-bar.tsx'

const COLORS = { success: 'text-success', danger: 'text-danger', warning: 'text-warning', neutral: '' }

function Change({ report: { shifts, variants }, figure }: { report: Report; figure: keyof Report['shifts'] }) {
  const shift = shifts[figure]
  const words = shift && describeShift(shift, variants[0][figure] ?? 0, variants[1][figure] ?? 0)
  return words && <span className="block text-muted text-xs">{words}</span>
}

function Sides({ report }: { report: Report }) {
  const { variants, cases, currency, on } = report
  const rate = cases.some(({ isUnjudged }) => isUnjudged) ? 'No check failed' : 'Pass rate'
  const tries = cases.reduce((sum, { tries }) => sum + tries, 0)
  const columns = [
    variants.some(({ cost }) => cost === null)
      ? ({ title: 'Tokens', key: 'tokens', format: (tokens: number) => formatNumber(Math.round(tokens)) } as const)
      : ({ title: 'Cost', key: 'cost', format: costFormat(currency) } as const),
    { title: 'Time', key: 'ms', format: (ms: number) => formatDuration(Math.round(ms)) },
    { title: 'Model calls', key: 'modelCalls', format: (calls: number) => calls.toFixed(1) },
  ] as const
  return (
    <div className="min-w-0 flex-1">
      <div className="overflow-x-auto">
        <table
          aria-label="Both sides"
          className="w-full tabular-nums [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1 [&_th]:text-start"
        >
          <thead className="whitespace-nowrap text-muted text-sm [&_th]:font-medium">
            <tr>
              <th scope="col">Side</th>
              <th scope="col" className="w-2/5">
                {on === 'tests' ? rate : 'Answered without a failure'}
              </th>
              {columns.map(({ title }) => (
                <th key={title} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {([0, 1] as const).map((side) => (
              <tr key={side} className="border-t">
                <th scope="row" className="wrap-anywhere min-w-20 font-medium">
                  {sideLabels(report)[side]}
                </th>
                <td>
                  <RateBar {...variants[side]} />
                </td>
                {columns.map(({ key, format }) => (
                  <td key={key} className="whitespace-nowrap">
                    {format((variants[side][key] ?? 0) / tries)}
                    {side === 1 && <Change report={report} figure={key} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="px-2 pt-1 text-muted text-xs">
        {BAND} The other figures are averages for one {nounOf(report)}.
        {!report.shifts.ms && ` ${sideLabels(report)[0]} was timed earlier, so the times may differ for other reasons.`}
      </p>
    </div>
  )
}

/** Leads to the edits between two versions. A draft that has changed since would show others. */
function WhatChanged({ report: { sides, isCurrent } }: { report: Report }) {
  const [older, newer] = sides.map(({ version }) => String(version ?? 'draft'))
  if (older === newer || (!isCurrent && sides.some(({ version }) => version === null))) return null
  return (
    <Link
      from="/projects/$name/tests/compare"
      to="/projects/$name/versions"
      search={{ older, newer }}
      className="font-medium text-accent hover:underline"
    >
      What was changed
    </Link>
  )
}

/** The conclusion, what it took, and the figures of both sides. */
export function ComparisonSummary({ report, isUnreachable }: { report: Report; isUnreachable: boolean }) {
  const { status, spent, currency, simulated, isCurrent, sides, cases } = report
  const after = report.variants[1]
  const isRunning = status === 'running'
  const { tone, headline, detail } = conclusionOf(report)
  return (
    <div className="grid shrink-0 @5xl:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] grid-cols-1 gap-3 p-3">
      <Card className="flex flex-col gap-1 px-4 py-3">
        <div className="flex flex-wrap items-center gap-2">
          <h3
            aria-live="polite"
            className={cn('wrap-anywhere me-auto font-semibold text-lg', !isRunning && COLORS[tone])}
          >
            {isRunning ? 'Comparing…' : headline}
          </h3>
          {simulated && <Badge tone="warning">Dry run tries only the wiring</Badge>}
          {!isCurrent && sides.some(({ version }) => version === null) && <Badge>The draft has changed since</Badge>}
        </div>
        {isRunning ? <ComparisonProgress report={report} /> : <p>{detail}</p>}
        {isRunning && isUnreachable && <OutOfReach what="comparison" />}
        <div className="mt-auto flex flex-wrap justify-between gap-x-3 pt-1 text-muted text-sm">
          <p>
            {joinFigures(
              `Spent: ${countOf(spent.modelCalls, 'model call')}`,
              !!spent.cost && costFormat(currency)(spent.cost),
              spent.reusedCalls > 0 && `${formatNumber(spent.reusedCalls)} more were reused`,
              after.reusedCalls > 0 &&
                `${sideLabels(report)[1]} made ${formatNumber(after.modelCalls - after.reusedCalls)} of its ${countOf(after.modelCalls, 'call')}`,
            )}
          </p>
          <WhatChanged report={report} />
        </div>
      </Card>
      <Card className="flex items-center p-2">
        {cases.some(({ scores }) => scores) ? (
          <Sides report={report} />
        ) : (
          <p className="mx-auto py-10 text-muted">{isRunning ? 'No figures yet.' : 'No figures.'}</p>
        )}
      </Card>
    </div>
  )
}
