import type { Series } from './period-chart.tsx'
import type { Figures } from './use-figures.ts'

const COLORS = ['agent-solid', 'model-solid', 'tool-solid', 'trigger-solid']

/** A series for each of the first agents in `agentIds`, and one for all the rest. */
export function seriesByAgent(
  { usage, starts }: Figures,
  agentIds: string[],
  names: Map<string, string>,
  measure: (rows: Figures['usage']) => number | null,
): Series[] {
  const named = agentIds.slice(0, COLORS.length)
  const series = (name: string, color: string, rows: Figures['usage']): Series => ({
    name,
    color,
    values: starts.map((_, index) => measure(rows.filter(({ period }) => period === index)) || null),
  })
  return [
    ...named.map((id, index) =>
      series(
        names.get(id) ?? id,
        COLORS[index] ?? '',
        usage.filter(({ agentId }) => agentId === id),
      ),
    ),
    series(
      'Other agents',
      'edge',
      usage.filter(({ agentId }) => !named.includes(agentId)),
    ),
  ].filter(({ values }) => values.some((value) => value !== null))
}
