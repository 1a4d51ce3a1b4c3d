import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { roleIn } from '../../base/api/session.ts'
import { trpc } from '../../base/api/trpc.ts'
import { Callout } from '../../base/ui/callout.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Input } from '../../base/ui/input.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { Spinner } from '../../base/ui/spinner.tsx'

export interface NamedProject {
  id: string
  name: string
}

const SHOWN_UNFILTERED = 8

interface ProjectPickerProps {
  chosen: string[]
  onChange(chosen: string[]): void
  /** Listed too, though the user may not build them. */
  holders?: NamedProject[]
}

/** Chooses among the projects that the user builds. */
export function ProjectPicker({ chosen, onChange, holders = [] }: ProjectPickerProps) {
  const { data, error } = useQuery(trpc.projects.list.queryOptions())
  const [filter, setFilter] = useState('')
  if (error) return <Callout tone="danger">{errorMessage(error)}</Callout>
  if (!data) return <Spinner label="Loading the projects" />
  const others = data.filter(({ id }) => roleIn(id) === 'builder' && !holders.some((holder) => holder.id === id))
  const projects = [...holders, ...others.toSorted((a, b) => a.name.localeCompare(b.name))]
  const shown = projects.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()))
  return (
    <fieldset className="flex min-w-0 flex-col gap-2">
      <legend className="mb-1.5 font-medium text-sm">Projects</legend>
      {projects.length > SHOWN_UNFILTERED && (
        <Input
          aria-label="Find a project"
          placeholder="Find a project"
          value={filter}
          onChange={({ target }) => setFilter(target.value)}
          // The list follows each key, so Enter has nothing to do, and must not save the form around it.
          onKeyDown={onEnter(() => {})}
        />
      )}
      <div className="flex max-h-56 flex-col gap-2 overflow-y-auto rounded-lg border p-3">
        {shown.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            checked={chosen.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))}
          />
        ))}
        {shown.length === 0 && <p className="text-muted text-sm">No project{filter ? ' has this name' : ' yet'}.</p>}
      </div>
    </fieldset>
  )
}
