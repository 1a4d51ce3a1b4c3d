import type { PassRate } from '@baton/spec'
import { countOf } from '../../../base/format/count-of.ts'
import { formatDuration, formatNumber, joinFigures } from '../../../base/format/run-figures.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Card } from '../../../base/ui/card.tsx'
import { cn } from '../../../base/ui/cn.ts'
import { ComparisonProgress } from '../../../editor/comparisons/comparison-progress.tsx'
import { conclusionOf, nounOf, sideLabel } from '../../../editor/comparisons/describe-comparison.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { costFormat } from '../../runs/insights/measures.ts'

const COLORS = { success: 'text-success', danger: 'text-danger', warning: 'text-warning', neutral: '' }

const percent = (rate: number) => `${Math.round(rate * 100)}%`

function RateBar({ passRate, interval: { low, high } }: PassRate) {
  return (
    <div className="flex items-center gap-3">
      <span className="w-11 font-semibold text-lg">{percent(passRate)}</span>
      <div aria-hidden className="relative h-2 min-w-16 flex-1 rounded-full bg-active">
        <div
          className="absolute inset-y-0 rounded-full bg-accent-solid/35"
          style={{ insetInlineStart: percent(low), width: percent(high - low) }}
        />
        <div
          className="absolute -inset-y-0.5 -ms-1.5 w-3 rounded-full border-2 border-surface bg-accent-solid"
          style={{ insetInlineStart: percent(passRate) }}
        />
      </div>
      <span className="w-19 whitespace-nowrap text-muted text-sm">
        {Math.round(low * 100)}–{percent(high)}
      </span>
    </div>
  )
}

function Change({ before, after }: { before: number | null; after: number | null }) {
  const change = before && after !== null ? Math.round((100 * (after - before)) / before) : 0
  if (change === 0) return null
  return <span className="ms-1.5 text-muted text-xs">{change > 0 ? `+${change}%` : `−${-change}%`}</span>
}

function Sides({ report }: { report: Report }) {
  const { variants, sides, cases, repeat, currency, on } = report
  const tries = cases.length * repeat
  const columns = [
    variants.some(({ cost }) => cost === null)
      ? ({ title: 'Tokens', key: 'tokens', format: (tokens: number) => formatNumber(Math.round(tokens)) } as const)
      : ({ title: 'Cost', key: 'cost', format: costFormat(currency) } as const),
    { title: 'Time', key: 'ms', format: (ms: number) => formatDuration(Math.round(ms)) },
    { title: 'Model calls', key: 'modelCalls', format: (calls: number) => calls.toFixed(1) },
  ] as const
  return (
    <table
      aria-label="Both sides"
      className="w-full tabular-nums [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1 [&_th]:text-start"
    >
      <caption className="caption-bottom px-2 pt-1 text-start text-muted text-xs">
        The band is where the true rate lies, with 95% confidence. The other figures are averages for one{' '}
        {nounOf(report)}.
      </caption>
      <thead className="whitespace-nowrap text-muted text-sm [&_th]:font-medium">
        <tr>
          <th scope="col">Side</th>
          <th scope="col" className="w-2/5">
            {on === 'tests' ? 'Pass rate' : 'Answered without a failure'}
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
              {sideLabel(sides[side])}
            </th>
            <td>
              <RateBar {...variants[side]} />
            </td>
            {columns.map(({ key, format }) => (
              <td key={key} className="whitespace-nowrap">
                {format((variants[side][key] ?? 0) / tries)}
                {side === 1 && <Change before={variants[0][key]} after={variants[1][key]} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** The conclusion, what it took, and the figures of both sides. */
export function ComparisonSummary({ report }: { report: Report }) {
  const { status, spent, currency, simulated, isCurrent, sides, cases } = report
  const isRunning = status === 'running'
  const { tone, headline, detail } = conclusionOf(report)
  return (
    <div className="grid shrink-0 grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-3 p-3">
      <Card className="flex flex-col gap-1 px-4 py-3">
        <div className="flex flex-wrap items-center gap-2">
          <h3 aria-live="polite" className={cn('me-auto font-semibold text-lg', !isRunning && COLORS[tone])}>
            {isRunning ? 'Comparing…' : headline}
          </h3>
          {simulated && <Badge tone="warning">Dry run tries only the wiring</Badge>}
          {!isCurrent && sides.some(({ version }) => version === null) && <Badge>The draft has changed since</Badge>}
        </div>
        {isRunning ? <ComparisonProgress report={report} /> : <p>{detail}</p>}
        <p className="mt-auto pt-1 text-muted text-sm">
          {joinFigures(
            `Spent: ${countOf(spent.modelCalls, 'model call')}`,
            !!spent.cost && costFormat(currency)(spent.cost),
            spent.reusedCalls > 0 && `${formatNumber(spent.reusedCalls)} more were reused`,
          )}
        </p>
      </Card>
      <Card className="flex items-center p-2">
        {cases.length > 0 ? <Sides report={report} /> : <p className="mx-auto py-10 text-muted">No figures yet.</p>}
      </Card>
    </div>
  )
}
