import { type IterationBudget, iterationBudget, runLimits } from '@baton/spec'
import { useDeferredValue, useMemo } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Popover } from '../../base/ui/popover.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { useSelect } from '../../editor/view/builder-view.ts'

const MAX_ROWS = 12
const MAX_PARTS = 3
const MAX_FIGURE = 1_000_000

const figure = (count: number) => (count > MAX_FIGURE ? 'over a million' : count.toLocaleString('en'))

/** The top agent, then those that its sum is made of. */
function rowsOf(top: IterationBudget): IterationBudget[] {
  const rows = new Set([top])
  for (const { parts } of rows) for (const { budget } of parts) if (rows.size < MAX_ROWS) rows.add(budget)
  return [...rows]
}

function sumOf({ iterations, parts }: IterationBudget): string {
  if (parts.length === 0 || parts.some(({ budget }) => budget.modelCalls > MAX_FIGURE)) return ''
  const terms = parts.map(({ times, budget }) => `${times > 1 ? `${times} × ` : ''}${figure(budget.modelCalls)}`)
  const shown = terms.length > MAX_PARTS ? [...terms.slice(0, MAX_PARTS), '…'] : terms
  return `${(iterations ? [iterations, ...shown] : shown).join(' + ')} = `
}

/** How the agents' iteration budgets multiply, beside the run's limit. */
export function BudgetButton() {
  const project = useDeferredValue(useDocument((document) => document))
  const budget = useMemo(() => iterationBudget(project), [project])
  const select = useSelect()
  if (!budget?.parts.length) return null
  const limit = figure(runLimits(project).modelCalls)
  return (
    <Popover
      label="Iteration budgets"
      className="flex w-104 flex-col gap-2.5 text-sm"
      trigger={
        <Button size="sm" variant="ghost" className="min-w-0 shrink bg-canvas font-normal">
          <span className="truncate">
            Up to {figure(budget.modelCalls)} model calls a run · limit {limit}
          </span>
        </Button>
      }
    >
      <p className="text-muted">
        An agent may call its model several times for one task, and delegate each time, so the agents' Maximum
        Iterations multiply. This is the costliest way through the project. Parallel calls, and hand-offs that come
        back, can add to it.
      </p>
      <table className="w-full tabular-nums [&_tr>*]:py-1 [&_tr>:not(:first-child)]:whitespace-nowrap [&_tr>:not(:first-child)]:ps-3 [&_tr>:not(:first-child)]:text-end">
        <thead className="text-muted [&_th]:font-normal">
          <tr>
            <th className="text-start">Agent</th>
            <th>Iterations</th>
            <th>Model calls</th>
          </tr>
        </thead>
        <tbody>
          {rowsOf(budget).map((row) => (
            <tr key={row.agent} className="border-t">
              <td className="wrap-anywhere">{row.agent}</td>
              <td>{row.iterations || '–'}</td>
              <td className="text-muted">
                {sumOf(row)}
                <span className="font-medium text-fg">{figure(row.modelCalls)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {budget.modelCalls > runLimits(project).modelCalls
          ? `The run's limit comes first: a run fails once it needs more than ${limit}.`
          : `That is within the run's limit of ${limit}.`}{' '}
        <Button
          variant="link"
          size="sm"
          className="h-auto px-0"
          onClick={() => select(undefined, { field: 'limits.modelCalls' })}
        >
          Change the limit
        </Button>
      </p>
    </Popover>
  )
}
