import { Link } from '@tanstack/react-router'
import { formatDuration, formatNumber } from '../../../base/format/run-figures.ts'
import { Card } from '../../../base/ui/card.tsx'
import { costFormat, failureRate, formatCompact, formatRate, orDash } from './measures.ts'
import type { Figures } from './use-figures.ts'

export type AgentFigures = Figures['agents'][number] & { tokens: number; cost: number | null; hasUnpriced: boolean }

interface Column {
  title: string
  color: string
  value: (agent: AgentFigures) => number | null | undefined
  format: (value: number, agent: AgentFigures) => string
}

const COLUMNS: Column[] = [
  { title: 'Calls', color: 'bg-agent-solid', value: ({ count }) => count, format: formatNumber },
  { title: 'Failed', color: 'bg-danger-solid', value: failureRate, format: formatRate },
  {
    title: 'Median',
    color: 'bg-model-solid',
    value: ({ latencyMs }) => latencyMs?.[0],
    format: (ms) => formatDuration(ms),
  },
  {
    title: '95th percentile',
    color: 'bg-model-solid',
    value: ({ latencyMs }) => latencyMs?.[1],
    format: (ms) => formatDuration(ms),
  },
  { title: 'Tokens', color: 'bg-tool-solid', value: ({ tokens }) => tokens, format: formatCompact },
]

const costColumn = (currency: string): Column => ({
  title: 'Cost',
  color: 'bg-trigger-solid',
  value: ({ cost }) => cost,
  format: (cost, { hasUnpriced }) => `${hasUnpriced ? '≥ ' : ''}${costFormat(currency)(cost)}`,
})

interface AgentTableProps {
  agents: AgentFigures[]
  names: Map<string, string>
  currency: string
}

/** Each column is a bar chart that compares the agents. */
export function AgentTable({ agents, names, currency }: AgentTableProps) {
  const isPriced = agents.some(({ cost }) => cost !== null)
  const columns = [...COLUMNS, ...(isPriced ? [costColumn(currency)] : [])].map((column) => ({
    ...column,
    greatest: Math.max(...agents.map((agent) => column.value(agent) ?? 0)) || 1,
  }))
  return (
    <Card className="overflow-x-auto p-3.5 pb-2">
      <div className="mb-2 flex flex-wrap items-baseline gap-x-2">
        <h3 className="font-semibold">By agent</h3>
        <p className="text-muted text-sm">An agent's time includes the agents that it calls. Its tokens are its own.</p>
      </div>
      <table aria-label="By agent" className="w-full min-w-160 table-fixed whitespace-nowrap text-sm tabular-nums">
        <thead className="text-muted [&_th]:pb-1 [&_th]:text-start [&_th]:font-medium">
          <tr>
            <th className="w-1/4">Agent</th>
            {columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {agents.map((agent) => (
            <tr key={agent.agentId} className="border-t">
              <th scope="row" className="truncate py-2.5 pe-3 text-start font-medium text-base">
                <Link
                  to="."
                  search={(search) => ({ ...search, with: agent.agentId })}
                  className="-outline-offset-2 hover:underline"
                >
                  {names.get(agent.agentId) ?? agent.agentId}
                </Link>
                {!names.has(agent.agentId) && <span className="font-normal text-muted text-sm"> (deleted)</span>}
              </th>
              {columns.map(({ title, color, value, format, greatest }) => (
                <td key={title} className="py-1.5 pe-4">
                  {orDash(value(agent), (amount) => format(amount, agent))}
                  <div className="mt-0.5 h-1 rounded-full bg-hover">
                    <div
                      className={`h-full rounded-full ${color}`}
                      style={{ width: `${(100 * (value(agent) ?? 0)) / greatest}%` }}
                    />
                  </div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  )
}
