import { type HttpOperation, httpAction, uniqueName } from '@baton/spec'
import { Check, Square, SquareCheck } from 'lucide-react'
import { useMemo, useState } from 'react'
import { countOf } from '../../../base/format/count-of.ts'
import { Badge } from '../../../base/ui/badge.tsx'
import { Button } from '../../../base/ui/button.tsx'
import { matchesQuery } from '../../../base/ui/matches-query.ts'
import { Section } from '../../../base/ui/section.tsx'
import { SearchList, SearchRow } from '../../../fields/steps/search-list.tsx'
import { DescriptionSource } from './description-source.tsx'
import type { ApiDescription } from './read-description.ts'

const MAX_ROWS = 50

type Operations = Record<string, HttpOperation>

/** A description that was read, and the names of the operations that are ticked in it. */
export interface Picking {
  description: ApiDescription
  source: string | undefined
  picked: string[]
}

/** The ticked operations, under names that `present` does not have. */
export function pickedOperations({ description, picked }: Picking, present: Operations = {}): Operations {
  const operations: Operations = {}
  for (const { name, operation } of description.operations.filter((each) => picked.includes(each.name))) {
    operations[uniqueName(name, Object.keys({ ...present, ...operations }))] = operation
  }
  return operations
}

export const addLabel = (picking: Picking | undefined): string => {
  const count = picking?.picked.length ?? 0
  return count === 0 ? 'Add Operations' : `Add ${countOf(count, 'Operation')}`
}

interface OperationPickerProps {
  picking: Picking | undefined
  onChange(picking: Picking): void
  /** Where the connection's description came from, and the operations that it has already. */
  source?: string
  present?: Operations
}

function Skipped({ skipped }: Pick<ApiDescription, 'skipped'>) {
  return (
    <Section title={`${skipped.length.toLocaleString('en')} cannot be imported`} className="mx-5 mb-2 shrink-0">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul tabIndex={0} aria-label="Not imported" className="flex max-h-28 flex-col gap-1 overflow-y-auto text-sm">
        {skipped.map(({ action, reason }) => (
          <li key={action} className="wrap-anywhere">
            <span className="font-mono text-xs">{action}</span> <span className="text-muted">{reason}</span>
          </li>
        ))}
      </ul>
    </Section>
  )
}

function OperationList({ picking, onChange, present }: OperationPickerProps & { picking: Picking }) {
  const { description, picked } = picking
  const [search, setSearch] = useState('')
  const rows = useMemo(
    () =>
      description.operations.map(({ name, operation, tags }) => {
        const action = httpAction(operation)
        const summary = operation.description?.split('\n', 1)[0]
        return { name, action, summary, text: [name, action, summary, ...tags].join(' ') }
      }),
    [description],
  )
  const hasPhrase = ({ text }: { text: string }) => Number(text.toLowerCase().includes(search.trim().toLowerCase()))
  const matches = rows.filter(({ text }) => matchesQuery(text, search)).sort((a, b) => hasPhrase(b) - hasPhrase(a))
  const added = new Set(Object.values(present ?? {}).map(httpAction))
  const unpicked = matches
    .slice(0, MAX_ROWS)
    .flatMap(({ name, action }) => (added.has(action) || picked.includes(name) ? [] : name))
  const toggle = (name: string) =>
    onChange({ ...picking, picked: picked.includes(name) ? picked.filter((each) => each !== name) : [...picked, name] })

  return (
    <>
      <p className="flex shrink-0 items-center justify-between gap-2 px-5 pb-2 text-sm">
        <span className="truncate">
          <span className="font-medium">{description.title}</span>{' '}
          <span className="text-muted">{countOf(rows.length, 'operation')}</span>
        </span>
        {unpicked.length > 1 && (
          <Button variant="link" size="sm" onClick={() => onChange({ ...picking, picked: [...picked, ...unpicked] })}>
            Pick these {unpicked.length}
          </Button>
        )}
      </p>
      <SearchList
        noun="operations"
        search={search}
        onSearch={setSearch}
        more={matches.length - MAX_ROWS}
        empty="None of its operations can be imported."
        autoFocus
      >
        {matches.slice(0, MAX_ROWS).map(({ name, action, summary }) => (
          <SearchRow
            key={name}
            name={name}
            description={summary ? `${action} · ${summary}` : action}
            refusal={added.has(action) ? `${action} is in this connection already.` : undefined}
            icon={added.has(action) ? Check : picked.includes(name) ? SquareCheck : Square}
            tone={picked.includes(name) ? 'tool' : 'neutral'}
            isChecked={picked.includes(name)}
            badge={picked.includes(name) && <Badge tone="tool">Picked</Badge>}
            onChoose={() => toggle(name)}
          />
        ))}
      </SearchList>
      {description.skipped.length > 0 && <Skipped skipped={description.skipped} />}
    </>
  )
}

/** Reads an OpenAPI description, and lets the user tick some of its operations. */
export function OperationPicker(props: OperationPickerProps) {
  const { picking, onChange, source } = props
  return (
    <>
      <DescriptionSource
        initialUrl={picking?.source ?? source}
        readsAtOnce={!picking}
        onLoad={(description, url) => onChange({ description, source: url, picked: [] })}
      />
      {picking ? (
        <OperationList {...props} picking={picking} />
      ) : (
        <p className="px-5 pb-5 text-muted text-sm">
          OpenAPI 2 (Swagger), 3.0 or 3.1, as JSON or YAML. Only the operations that you pick are kept.
        </p>
      )}
    </>
  )
}
