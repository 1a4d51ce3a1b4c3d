import { agentTitle, type IterationBudget, type Project, runLimits } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { useSelect } from '../../editor/view/builder-view.ts'
import { ForBuilders } from '../../editor/view/for-builders.tsx'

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
  const terms = parts.map(
    ({ times, budget }) => `${times > 1 ? `${figure(times)} × ` : ''}${figure(budget.modelCalls)}`,
  )
  const shown = terms.length > MAX_PARTS ? [...terms.slice(0, MAX_PARTS), '…'] : terms
  return `${(iterations ? [iterations, ...shown] : shown).join(' + ')} = `
}

/** How the agents' iteration budgets multiply, beside the run's limit. */
export function BudgetDetails({ project, budget }: { project: Project; budget: IterationBudget }) {
  const select = useSelect()
  return (
    <>
      <p className="font-medium text-base">
        A run stops after {figure(runLimits(project).modelCalls)} model calls. In the worst case, this team would need{' '}
        {figure(budget.modelCalls)}.
      </p>
      <p className="text-muted">
        An agent may call its model several times for one task, and ask a specialist each time, so their Maximum
        Iterations multiply, as do the items of a For each stage. Parallel calls, and hand-offs that come back, can add
        more. If runs fail at the limit, lower the iterations or raise the limit.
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
              <td title={row.agent} className="wrap-anywhere">
                {agentTitle(project, row.agent)}
              </td>
              <td>{row.iterations || '–'}</td>
              <td className="text-muted">
                {sumOf(row)}
                <span className="font-medium text-fg">{figure(row.modelCalls)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ForBuilders>
        <Button
          variant="link"
          size="sm"
          className="self-start"
          onClick={() => select(undefined, { field: 'limits.modelCalls' })}
        >
          Change the limit
        </Button>
      </ForBuilders>
    </>
  )
}
