import { Table2 } from 'lucide-react'
import { useId, useState } from 'react'
import { Bar, CartesianGrid, ComposedChart, Line, Tooltip, XAxis, YAxis } from 'recharts'
import { Card } from '../../../base/ui/card.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { orDash } from './measures.ts'
import type { Periods } from './periods.ts'

export interface Series {
  name: string
  /** A colour token of the theme. */
  color: string
  /** One for each period. */
  values: (number | null)[]
}

interface PeriodChartProps {
  title: string
  /** A figure for all periods together. */
  summary?: string
  periods: Periods
  series: Series[]
  /** Bars are stacked. */
  shape: 'bars' | 'lines'
  format: (value: number) => string
  formatTick?: (value: number) => string
  wholeNumbers?: boolean
}

const color = (token: string) => `var(--color-${token})`
const AXIS = { tick: { fill: color('muted'), fontSize: 11 }, tickLine: false } as const

function SeriesName({ series }: { series: Series }) {
  return (
    <span className="flex min-w-0 items-center gap-1.5">
      <span className="size-2 shrink-0 rounded-xs" style={{ background: color(series.color) }} />
      <span className="truncate">{series.name}</span>
    </span>
  )
}

const momentsOf = ({ starts }: Periods, options: Intl.DateTimeFormatOptions) =>
  starts.map(new Intl.DateTimeFormat(undefined, options).format)

function Plot({ title, periods, series, shape, format, formatTick = format, wholeNumbers }: PeriodChartProps) {
  const [ticks, labels] = [momentsOf(periods, periods.tick), momentsOf(periods, periods.unit.label)]
  const isFlat = series.every(({ values }) => !values.some(Boolean))
  const marks = series.map(({ name, color: token, values }) => {
    const shared = { name, dataKey: ({ index }: { index: number }) => values[index], isAnimationActive: false }
    const paint = color(token)
    return shape === 'bars' ? (
      <Bar key={token} {...shared} stackId="all" fill={paint} maxBarSize={28} />
    ) : (
      <Line key={token} {...shared} stroke={paint} strokeWidth={1.5} dot={{ r: 1.5, fill: paint }} />
    )
  })
  return (
    <ComposedChart
      responsive
      aria-label={`${title}. The arrow keys read each ${periods.unit.name}.`}
      data={periods.starts.map((_, index) => ({ index }))}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      barCategoryGap="15%"
      className="h-40 w-full"
    >
      <CartesianGrid vertical={false} stroke={color('line')} />
      <XAxis
        {...AXIS}
        dataKey="index"
        scale="band"
        height={22}
        minTickGap={28}
        stroke={color('line-strong')}
        tickFormatter={(index) => ticks[index] ?? ''}
      />
      <YAxis
        {...AXIS}
        width="auto"
        axisLine={false}
        domain={[0, isFlat && !wholeNumbers ? 1 : 'auto']}
        allowDecimals={!wholeNumbers}
        tickFormatter={formatTick}
      />
      {marks}
      <Tooltip
        isAnimationActive={false}
        filterNull={false}
        cursor={{ stroke: color('edge') }}
        content={({ active, label }) => (
          <div
            role="status"
            hidden={!active}
            className="rounded-md border bg-raised px-2.5 py-2 text-sm shadow-popover"
          >
            <p className="mb-1 font-medium">{labels[Number(label)]}</p>
            {series.map((one) => (
              <p key={one.color} className="flex justify-between gap-4 tabular-nums">
                <SeriesName series={one} /> {orDash(one.values[Number(label)], format)}
              </p>
            ))}
          </div>
        )}
      />
    </ComposedChart>
  )
}

/** The periods in which anything happened. */
function PeriodTable({ title, periods, series, format }: PeriodChartProps) {
  const labels = momentsOf(periods, periods.unit.label)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The keyboard must be able to scroll it.
    <div tabIndex={0} className="h-40 overflow-auto">
      <table
        aria-label={title}
        className="w-full whitespace-nowrap text-end text-sm tabular-nums [&_:is(th,td)]:px-1.5"
      >
        <thead className="sticky top-0 bg-surface text-muted [&_th]:font-medium">
          <tr>
            <th className="text-start">From</th>
            {series.map(({ name, color }) => (
              <th key={color}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {periods.starts.map(
            (start, index) =>
              series.some(({ values }) => values[index] !== null) && (
                <tr key={start} className="h-6 border-t">
                  <th scope="row" className="text-start font-normal">
                    {labels[index]}
                  </th>
                  {series.map(({ color, values }) => (
                    <td key={color}>{orDash(values[index], format)}</td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </div>
  )
}

/** Figures over time, as a chart or as a table. */
export function PeriodChart(props: PeriodChartProps) {
  const [asTable, setAsTable] = useState(false)
  const titleId = useId()
  const { title, summary, periods, series } = props
  const isEmpty = series.every(({ values }) => values.every((value) => value === null))
  const View = asTable ? PeriodTable : Plot
  return (
    <Card role="figure" aria-labelledby={titleId} className="flex min-w-0 flex-col gap-2 p-3.5 pt-2.5">
      <div className="flex items-center gap-2">
        <h3 id={titleId} className="font-semibold">
          {title}
        </h3>
        <span className="text-muted text-sm">per {periods.unit.name}</span>
        <IconButton
          label="Show as a table"
          className="ms-auto -me-1.5"
          aria-pressed={asTable}
          disabled={isEmpty}
          onClick={() => setAsTable(!asTable)}
        >
          <Table2 />
        </IconButton>
      </div>
      {isEmpty ? <p className="grid h-40 place-items-center text-muted">Nothing to show yet</p> : <View {...props} />}
      <div className="flex flex-wrap gap-x-3 text-muted text-sm">
        {!isEmpty && series.map((one) => <SeriesName key={one.color} series={one} />)}
        {summary && <span className="ms-auto font-medium text-fg">{summary}</span>}
      </div>
    </Card>
  )
}
