import { useSearch } from '@tanstack/react-router'
import { ListFilter } from 'lucide-react'
import { type ReactNode, useId, useState } from 'react'
import { periodOf, TIME_RANGES } from '../../base/format/time-ranges.ts'
import { Button } from '../../base/ui/button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import { useMergeSearch } from '../../editor/view/builder-view.ts'

const CUSTOM = 'custom'

export type Option = [value: string, label: string]

interface FilterSelectProps {
  label: string
  value: string | undefined
  options: Option[]
  onChange: (value: string | undefined) => void
}

export function FilterSelect({ label, value, options, onChange }: FilterSelectProps) {
  // A link may name an agent or a trigger that has been deleted since.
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
  const moment = periodOf(useSearch({ from: '/projects/$name' }))[side]
  const change = useMergeSearch()
  const id = useId()
  return (
    <label className="flex items-center gap-1.5 text-muted" htmlFor={id}>
      {label}
      <Input
        id={id}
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

/** The period that the URL names. */
export function TimeFilter() {
  const search = useSearch({ from: '/projects/$name' })
  const change = useMergeSearch()
  const { withinMs, from, to } = periodOf(search)
  const isCustom = search.time === CUSTOM || (from ?? to) !== undefined
  const preset = withinMs ? search.time : undefined
  return (
    <>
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
    </>
  )
}

/** A row of filters, which only a phone folds away. */
export function Filters({
  isNarrowed,
  onClear,
  children,
}: {
  isNarrowed: boolean
  onClear(): void
  children: ReactNode
}) {
  const [isUnfolded, setUnfolded] = useState(false)
  return (
    <>
      <Button
        aria-expanded={isUnfolded}
        className={`md:hidden ${isNarrowed ? 'border-accent-line bg-accent-soft' : ''}`}
        onClick={() => setUnfolded(!isUnfolded)}
      >
        <ListFilter /> Filters
      </Button>
      <div className={`order-1 basis-full grid-cols-2 gap-2 md:contents ${isUnfolded ? 'grid' : 'hidden'}`}>
        {children}
        {isNarrowed && (
          <Button variant="ghost" onClick={onClear}>
            Clear
          </Button>
        )}
      </div>
    </>
  )
}
