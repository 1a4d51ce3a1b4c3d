import { COPILOT_AGENT_ID, COPILOT_CHANNEL, RUN_STATUSES } from '@baton/spec'
import { useQuery } from '@tanstack/react-query'
import { ListFilter } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { TIME_RANGES } from '../../../base/format/time-ranges.ts'
import { Button } from '../../../base/ui/button.tsx'
import { Input } from '../../../base/ui/input.tsx'
import { SearchInput } from '../../../base/ui/search-input.tsx'
import { Select } from '../../../base/ui/select.tsx'
import { channelLabel } from '../../../kinds/channel-label.ts'
import { statusLabel } from '../../../run-view/spans/status-badge.tsx'
import { FAILED_CALLS, MAX_SEARCH_CHARS, NO_TRIGGER } from './run-filter.ts'
import { useAgentTitles } from './use-agent-titles.ts'
import { facetsQuery } from './use-figures.ts'
import { useRunFilter } from './use-run-filter.ts'

const CUSTOM = 'custom'

type Option = [value: string, label: string]

interface FilterSelectProps {
  label: string
  value: string | undefined
  options: Option[]
  onChange: (value: string | undefined) => void
}

function FilterSelect({ label, value, options, onChange }: FilterSelectProps) {
  // A link may name an agent that has been deleted since.
  const isListed = value === undefined || options.some(([option]) => option === value)
  return (
    <Select
      aria-label={label}
      className={`md:max-w-44 ${value ? '[&>select]:border-accent-line [&>select]:bg-accent-soft' : ''}`}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    >
      <option value="">Any {label.toLowerCase()}</option>
      {!isListed && <option>{value}</option>}
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </Select>
  )
}

const localMinute = (moment: number) =>
  new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)

/** It shows local time, and the URL holds the instant, so that a link means the same in every time zone. */
function MomentInput({ label, side }: { label: string; side: 'from' | 'to' }) {
  const { filter, change } = useRunFilter()
  const moment = filter[side]
  return (
    <label className="flex items-center gap-1.5 text-muted" htmlFor={`runs-${side}`}>
      {label}
      <Input
        id={`runs-${side}`}
        type="datetime-local"
        max="9998-12-31T23:59"
        className="w-auto"
        ref={(input) => {
          // Not while it is being typed in, when the year is 0002 on its way to 2026.
          if (input && input !== document.activeElement) input.value = moment === undefined ? '' : localMinute(moment)
        }}
        onChange={({ target: { value } }) =>
          change({ time: CUSTOM, [side]: value ? new Date(value).toISOString() : undefined }, { replace: true })
        }
      />
    </label>
  )
}

export function FilterBar({ children }: { children: ReactNode }) {
  const { search, filter, isNarrowed, change, clear } = useRunFilter()
  const { channels = [], versions = [] } = useQuery(facetsQuery(filter.projectId)).data ?? {}
  const agents = useAgentTitles()
  const isCustom = search.time === CUSTOM || (filter.from ?? filter.to) !== undefined
  const preset = filter.withinMs ? search.time : undefined
  // Only a phone folds them away.
  const [isUnfolded, setUnfolded] = useState(false)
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
      <Button
        aria-expanded={isUnfolded}
        className={`md:hidden ${isNarrowed ? 'border-accent-line bg-accent-soft' : ''}`}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <ListFilter /> Filters
      </Button>
      <div className={`order-1 basis-full grid-cols-2 gap-2 md:contents ${isUnfolded ? 'grid' : 'hidden'}`}>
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
        <FilterSelect
          label="Time"
          value={isCustom ? CUSTOM : preset}
          options={[...[...TIME_RANGES].map(([key, { label }]): Option => [key, label]), [CUSTOM, 'Between…']]}
          onChange={(time) => change({ time, from: undefined, to: undefined })}
        />
        {isCustom && (
          <div className="col-span-2 flex flex-wrap gap-2">
            <MomentInput label="From" side="from" />
            <MomentInput label="Until" side="to" />
          </div>
        )}
        {isNarrowed && (
          <Button variant="ghost" onClick={clear}>
            Clear
          </Button>
        )}
      </div>
      {children}
    </search>
  )
}
