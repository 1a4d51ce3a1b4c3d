import { countOf } from '../../../base/format/count-of.ts'
import { formatNumber } from '../../../base/format/run-figures.ts'
import { formatCompact, formatRate } from './measures.ts'
import { PeriodChart } from './period-chart.tsx'
import type { Figures } from './use-figures.ts'

type Counts = Omit<Figures['ratings'][number], 'period'>

const goodShare = ({ up, down }: Counts) => up / (up + down)

/** Each rating counts in the period of the run that it is about. */
export function RatingCharts({ figures }: { figures: Figures }) {
  const { ratings, starts } = figures
  if (ratings.length === 0) return null
  const total = ratings.reduce<Counts>((sum, { up, down }) => ({ up: sum.up + up, down: sum.down + down }), {
    up: 0,
    down: 0,
  })
  const byPeriod = new Map(ratings.map((row) => [row.period, row]))
  const rows = starts.map((_, index) => byPeriod.get(index))
  const valuesOf = (value: (counts: Counts) => number) => rows.map((row) => (row ? value(row) : null))
  return (
    <>
      <PeriodChart
        title="Ratings"
        summary={countOf(total.up + total.down, 'rating')}
        periods={figures}
        shape="bars"
        wholeNumbers
        format={formatNumber}
        formatTick={formatCompact}
        series={[
          { name: 'Rated up', color: 'success-solid', values: valuesOf(({ up }) => up) },
          { name: 'Rated down', color: 'danger-solid', values: valuesOf(({ down }) => down) },
        ]}
      />
      <PeriodChart
        title="Satisfaction"
        summary={`${formatRate(goodShare(total))} rated up`}
        periods={figures}
        shape="lines"
        format={formatRate}
        series={[{ name: 'Share of ratings that are up', color: 'success-solid', values: valuesOf(goodShare) }]}
      />
    </>
  )
}
