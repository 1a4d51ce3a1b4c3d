import { useQuery } from '@tanstack/react-query'
import { Route } from 'lucide-react'
import { useEffect } from 'react'
import { errorMessage } from '../../../base/api/error-message.ts'
import { refreshMs } from '../../../base/api/refresh-ms.ts'
import { trpc } from '../../../base/api/trpc.ts'
import { countOf } from '../../../base/format/count-of.ts'
import { TIME_RANGES } from '../../../base/format/time-ranges.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { Spinner } from '../../../base/ui/spinner.tsx'
import { Tooltip } from '../../../base/ui/tooltip.tsx'
import { useDocument, useProjectId } from '../../../editor/document/document-store.ts'
import { useMergeSearch, useSearchValue } from '../../../editor/view/builder-view.ts'
import { edgeCounts, useTrafficStore } from './edge-counts.ts'

const BOX = 'flex h-8 w-max items-center rounded-lg border bg-surface p-0.5 shadow-card'

/** Lays the counts over the edges for as long as it is mounted. */
function Traffic({ range, onChange }: { range: string; onChange: (range: string) => void }) {
  const project = useDocument((document) => document)
  const withinMs = TIME_RANGES.get(range)?.withinMs
  const { data, error } = useQuery(
    trpc.insights.traffic.queryOptions(
      { projectId: useProjectId(), withinMs },
      { refetchInterval: ({ state }) => refreshMs(state.data?.runs) },
    ),
  )
  useEffect(() => {
    if (!data) return
    const counts = edgeCounts(project, data.edges)
    useTrafficStore.setState({ counts, greatest: Math.max(0, ...counts.values()) })
    return () => useTrafficStore.setState({ counts: undefined })
  }, [project, data])

  return (
    <div className={`${BOX} absolute end-0 top-10`}>
      <span
        role="status"
        className="whitespace-nowrap px-2 text-muted text-sm"
        title={error ? errorMessage(error) : 'Draft and live runs that have ended, without tests'}
      >
        {error ? 'No counts' : data ? countOf(data.runs, 'run') : <Spinner label="Counting" />}
      </span>
      <Select
        aria-label="Time to count"
        className="*:first:h-6.5 *:first:border-0 *:first:text-sm"
        value={withinMs ? range : 'all'}
        onChange={({ target }) => onChange(target.value)}
      >
        {[...TIME_RANGES].map(([key, { label }]) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
        <option value="all">Any time</option>
      </Select>
    </div>
  )
}

/** Switches the Overview's overlay of how often each edge is taken. */
export function TrafficControl() {
  const range = useSearchValue('traffic')
  const mergeSearch = useMergeSearch()
  const show = (traffic: string | undefined) => mergeSearch({ traffic }, { replace: true })
  return (
    // It gives way to the selection bar, which takes the same corner.
    <div className={`${BOX} relative ms-auto shrink-0 [.ms-auto+&]:hidden`}>
      <Tooltip content="How often each edge is taken">
        <Button
          variant="ghost"
          className="h-full px-2"
          aria-pressed={range !== undefined}
          onClick={() => show(range ? undefined : '7d')}
        >
          <Route /> <span className="@max-md:sr-only">Traffic</span>
        </Button>
      </Tooltip>
      {range && <Traffic range={range} onChange={show} />}
    </div>
  )
}
