import { useState } from 'react'
import { formatNumber } from '../../../base/format/run-figures.ts'
import { EmptyState } from '../../../base/ui/empty-state.tsx'
import { matchesQuery } from '../../../base/ui/matches-query.ts'
import { SearchInput } from '../../../base/ui/search-input.tsx'
import { SegmentedControl } from '../../../base/ui/segmented-control.tsx'
import { nounOf } from '../../../editor/comparisons/describe-comparison.ts'
import type { Report } from '../../../editor/comparisons/use-comparisons.ts'
import { CaseList } from './case-list.tsx'
import { CaseView } from './case-view.tsx'
import { type ComparedCase, titleOf } from './verdict-badge.tsx'

const FILTERS = { all: 'All', worse: 'Worse', better: 'Better' }
type Filter = keyof typeof FILTERS

/** What needs a look comes first. */
const ORDER = ['worse', 'better', 'left-out', 'not-judged', 'same']
const isUneventful = ({ scores, changes, isUnjudged }: ComparedCase) =>
  Number(scores?.[1] === 1 && !isUnjudged && changes.length === 0)

interface ComparedCasesProps {
  report: Report
  chosen: string | undefined
  onSelect(name: string): void
}

/** The list of cases, beside both sides of the selected one. */
export function ComparedCases({ report, chosen, onSelect }: ComparedCasesProps) {
  const [filter, setFilter] = useState<Filter>('all')
  const [query, setQuery] = useState('')
  const noun = nounOf(report)
  const within = (wanted: Filter) => report.cases.filter(({ verdict }) => wanted === 'all' || verdict === wanted)
  const cases = within(filter)
    .filter((compared) => matchesQuery(titleOf(compared), query))
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || isUneventful(a) - isUneventful(b))
  const selected = cases.find(({ name }) => name === chosen) ?? cases[0]
  const options = (Object.keys(FILTERS) as Filter[]).map((value) => ({
    value,
    label: `${FILTERS[value]} ${formatNumber(within(value).length)}`,
  }))
  return (
    <div className="@3xl:grid @3xl:min-h-72 flex-1 grid-cols-[20rem_minmax(0,1fr)] grid-rows-[minmax(0,1fr)] border-t">
      <div className="flex @max-3xl:max-h-64 flex-col gap-2 @3xl:border-e @max-3xl:border-b bg-surface p-2">
        <SegmentedControl label="Show" value={filter} onChange={setFilter} options={options} />
        <SearchInput label={`Search the ${noun}s`} query={query} onSearch={setQuery} />
        {selected && <CaseList report={report} cases={cases} selected={selected} onSelect={onSelect} />}
      </div>
      {selected ? (
        <CaseView key={selected.name} report={report} compared={selected} />
      ) : (
        <EmptyState
          title={
            report.cases.length > 0
              ? `No ${noun} matches`
              : `No ${noun} has ended on both sides${report.status === 'running' ? ' yet' : ''}`
          }
        />
      )}
    </div>
  )
}
