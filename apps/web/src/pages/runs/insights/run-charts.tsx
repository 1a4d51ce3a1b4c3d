import { ChartColumn } from 'lucide-react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { formatDuration, formatNumber } from '../../../base/format/run-figures.ts'
import { Callout } from '../../../base/ui/callout.tsx'
import { EmptyState } from '../../../base/ui/empty-state.tsx'
import { ErrorState } from '../../../base/ui/error-state.tsx'
import { AgentTable } from './agent-table.tsx'
import { Loading } from './loading.tsx'
import { costFormat, costOf, failureRate, formatCompact, formatRate, tokensOf } from './measures.ts'
import { ModelTable } from './model-table.tsx'
import { PeriodChart } from './period-chart.tsx'
import { RatingCharts } from './rating-charts.tsx'
import { seriesByAgent } from './series-by-agent.ts'
import { Totals } from './totals.tsx'
import { useAgentTitles } from './use-agent-titles.ts'
import { type Figures, useFigures } from './use-figures.ts'
import { useRunFilter } from './use-run-filter.ts'

function Charts({ figures }: { figures: Figures }) {
  const names = useAgentTitles()
  const agents = figures.agents
    .map((agent) => {
      const rows = figures.usage.filter(({ agentId }) => agentId === agent.agentId)
      return {
        ...agent,
        tokens: tokensOf(rows),
        cost: costOf(rows),
        hasUnpriced: rows.some(({ cost }) => cost === null),
      }
    })
    .sort((a, b) => b.tokens - a.tokens || b.count - a.count)
  const agentIds = agents.map(({ agentId }) => agentId)
  const cost = seriesByAgent(figures, agentIds, names, costOf)

  const byPeriod = new Map(figures.periods.map((row) => [row.period, row]))
  const series = (name: string, color: string, value: (row: Figures['total']) => number | null | undefined) => {
    const rows = figures.starts.map((_, index) => byPeriod.get(index))
    return { name, color, values: rows.map((row) => (row && value(row)) ?? null) }
  }
  return (
    <>
      <Totals figures={figures} />
      <div className="grid @xl:grid-cols-2 gap-3 @xl:*:last:odd:col-span-2">
        <PeriodChart
          title="Volume"
          periods={figures}
          shape="bars"
          wholeNumbers
          format={formatNumber}
          formatTick={formatCompact}
          series={[
            series('Completed', 'accent-solid', ({ completed }) => completed),
            series('Failed', 'danger-solid', ({ failed }) => failed),
            series('Stopped or not ended', 'edge', ({ count, completed, failed }) => count - completed - failed),
          ]}
        />
        <PeriodChart
          title="Errors"
          periods={figures}
          shape="lines"
          format={formatRate}
          series={[series('Share of runs that failed', 'danger-solid', failureRate)]}
        />
        <RatingCharts figures={figures} />
        <PeriodChart
          title="Latency"
          periods={figures}
          shape="lines"
          wholeNumbers
          format={(ms) => formatDuration(ms)}
          formatTick={(ms) => `${ms / 1000} s`}
          series={[
            series('Median', 'model-solid', ({ latencyMs }) => latencyMs?.[0]),
            series('95th percentile', 'tool-solid', ({ latencyMs }) => latencyMs?.[1]),
          ]}
        />
        <PeriodChart
          title="Tokens"
          periods={figures}
          shape="bars"
          wholeNumbers
          format={formatNumber}
          formatTick={formatCompact}
          series={seriesByAgent(figures, agentIds, names, tokensOf)}
        />
        {cost.length > 0 && (
          <PeriodChart
            title="Cost"
            periods={figures}
            shape="bars"
            format={costFormat(figures.currency)}
            series={cost}
          />
        )}
      </div>
      {agents.length > 0 && <AgentTable agents={agents} names={names} currency={figures.currency} />}
      {figures.usage.length > 0 && <ModelTable figures={figures} />}
    </>
  )
}

/** The figures of the runs that the filter lets through. */
export function RunCharts() {
  const { data: figures, error, refetch, isPlaceholderData } = useFigures(useRunFilter().filter)
  if (!figures) {
    if (!error) return <Loading label="Loading the charts" />
    return (
      <ErrorState
        className="h-full"
        title="The charts cannot be shown"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    )
  }
  if (figures.total.count === 0) {
    return (
      <EmptyState
        className="h-full"
        icon={<ChartColumn />}
        title="Nothing to chart"
        description="Volume, errors, latency and cost show here for the runs in the list."
      />
    )
  }
  return (
    <section aria-label="Charts" aria-busy={isPlaceholderData} className="@container flex flex-col gap-3 p-3.5">
      {error && <Callout tone="danger">{errorMessage(error)}</Callout>}
      <Charts figures={figures} />
    </section>
  )
}
