import { COPILOT_AGENT_ID, COPILOT_CHANNEL, RUN_STATUSES } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { SearchInput } from '../../../base/ui/search-input.tsx'
import { channelLabel } from '../../../kinds/channel-label.ts'
import { statusLabel } from '../../../run-view/spans/status-badge.tsx'
import { FilterSelect, Filters, type Option, TimeFilter } from '../../frame/filter-controls.tsx'
import { FAILED_CALLS, MAX_SEARCH_CHARS, NO_TRIGGER } from './run-filter.ts'
import { useAgentTitles } from './use-agent-titles.ts'
import { facetsQuery } from './use-figures.ts'
import { useRunFilter } from './use-run-filter.ts'

export function FilterBar({ children }: { children: ReactNode }) {
  const { search, filter, isNarrowed, change, clear } = useRunFilter()
  const { channels = [], versions = [] } = useQuery(facetsQuery(filter.projectId)).data ?? {}
  const agents = useAgentTitles()
  return (
    <search aria-label="Filter the runs" className="flex flex-wrap items-center gap-2 border-b px-3.5 py-2">
      <SearchInput
        label="Search messages and answers"
        className="max-md:flex-1 md:w-64"
        maxLength={MAX_SEARCH_CHARS}
        query={search.q ?? ''}
        pauseMs={250}
        onSearch={(q) => change({ q: q || undefined }, { replace: true })}
      />
      <Filters isNarrowed={isNarrowed} onClear={clear}>
        <FilterSelect
          label="Status"
          value={filter.hasFailedCalls ? FAILED_CALLS : filter.status}
          options={[
            ...RUN_STATUSES.map((status): [string, string] => [status, statusLabel(status)]),
            [FAILED_CALLS, 'With a failed call'],
          ]}
          onChange={(status) => change({ status })}
        />
        <FilterSelect
          label="Rating"
          value={filter.rating}
          options={[
            ['up', 'Rated up'],
            ['down', 'Rated down'],
          ]}
          onChange={(rating) => change({ rating })}
        />
        <FilterSelect
          label="Agent"
          value={filter.agentId}
          options={[...agents].filter(([id]) => id !== COPILOT_AGENT_ID || channels.includes(COPILOT_CHANNEL))}
          onChange={(id) => change({ with: id })}
        />
        <FilterSelect
          label="Trigger"
          value={search.trigger}
          options={channels.map((channel) => [channel || NO_TRIGGER, channelLabel(channel)])}
          onChange={(trigger) => change({ trigger })}
        />
        <FilterSelect
          label="Version"
          value={filter.version?.toString()}
          options={[['draft', 'Draft'], ['live', 'All published'], ...versions.map((n): Option => [`${n}`, `v${n}`])]}
          onChange={(version) => change({ version })}
        />
        <TimeFilter />
      </Filters>
      {children}
    </search>
  )
}
