import { emptyValue, type Param, typeOfValue, uniqueName } from '@baton/spec'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import type { EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { AddRowButton } from '../form/add-row-button.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { useRename } from '../form/use-rename.ts'
import { useRowFocus } from '../form/use-row-focus.ts'
import { ParamTypeSelect } from './param-type-select.tsx'
import { ScalarInput } from './scalar-input.tsx'

type ValueType = Param['type']

export interface ValueInputProps {
  /** Where a number that is not valid yet is kept. */
  place?: EditPlace
  type: ValueType
  /** The accessible name. */
  label: string
  value: unknown
  /** Undefined is "not set". */
  onChange: (value: unknown) => void
  /** What not being set means. */
  placeholder?: string
  /** What the document's checks say about `value`. */
  problem?: string
  /** It cannot be "not set", as an item or an entry cannot. */
  required?: boolean
  id?: string
}

const NESTED_TYPES = ['string', 'number', 'boolean', 'array', 'object'] as const

/** Edits any JSON value of a given type without JSON being typed. */
export function ValueInput(props: ValueInputProps) {
  const { type, label, value, onChange, placeholder, problem, id } = props
  if (type !== 'array' && type !== 'object') return <ScalarInput key={type} {...props} />
  if (props.required) return <Members label={label} value={value} onChange={onChange} />

  const isSet = value !== undefined && typeOfValue(value) === type
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <Select
        id={id}
        aria-label={label}
        aria-invalid={problem ? true : undefined}
        value={isSet ? 'set' : ''}
        onChange={(event) => onChange(event.target.value ? emptyValue(type) : undefined)}
      >
        <option value="">{placeholder ?? 'Not set'}</option>
        <option value="set">{type === 'array' ? 'These items' : 'These entries'}</option>
      </Select>
      <ErrorText>{problem}</ErrorText>
      {isSet && <Members label={label} value={value} onChange={onChange} />}
    </div>
  )
}

type MemberProps = Pick<ValueInputProps, 'label' | 'value' | 'onChange'>

/** The items of a list, or the entries of a record. */
function Members({ label, value, onChange }: MemberProps) {
  const rows = useRowFocus()
  const isList = Array.isArray(value)
  const entries = Object.entries(value as object)
  const keys = entries.map(([key]) => key)
  const write = (next: [string, unknown][]) =>
    onChange(isList ? next.map(([, item]) => item) : Object.fromEntries(next))
  const add = () =>
    write([...entries, [uniqueName('key', keys), emptyValue(isList ? typeOfValue(value.at(-1)) : 'string')]])

  return (
    <div ref={rows.ref} className="flex flex-col gap-2 border-s-2 ps-2">
      {entries.map(([key, member], index) => (
        <Member
          // Keyed by place: a row keeps the focus while its key is renamed.
          key={index}
          label={isList ? `${label}, item ${index + 1}` : `${label}, ${key}`}
          value={member}
          onChange={(next) => write(entries.with(index, [key, next]))}
          onRemove={() => rows.remove(() => write(entries.toSpliced(index, 1)))}
        >
          {!isList && (
            <KeyInput name={key} taken={keys} onRename={(name) => write(entries.with(index, [name, member]))} />
          )}
        </Member>
      ))}
      <AddRowButton onClick={() => rows.add(add)}>{isList ? 'Add Item' : 'Add Entry'}</AddRowButton>
    </div>
  )
}

function Member({
  label,
  value,
  onChange,
  onRemove,
  children,
}: MemberProps & { onRemove(): void; children: ReactNode }) {
  const type = typeOfValue(value)
  const isScalar = type !== 'array' && type !== 'object'
  return (
    <div data-row className="flex flex-col gap-1.5">
      <div className="flex items-start gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap items-start gap-1.5 *:min-w-0 *:grow *:basis-24">
          {children}
          <ParamTypeSelect
            label={`Type of ${label}`}
            types={NESTED_TYPES}
            value={type}
            onChange={(next) => onChange(emptyValue(next))}
          />
          {isScalar && <ScalarInput key={type} type={type} label={label} value={value} onChange={onChange} required />}
        </div>
        <IconButton label={`Remove ${label}`} className="mt-0.5" onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      {!isScalar && <Members label={label} value={value} onChange={onChange} />}
    </div>
  )
}

function KeyInput({ name, taken, onRename }: { name: string; taken: string[]; onRename(name: string): void }) {
  const faultOf = (key: string) => (taken.includes(key) ? `"${key}" is here already. Choose another key.` : undefined)
  const { input, error } = useRename({ name, faultOf, onRename })
  return (
    <div className="flex flex-col gap-1.5">
      <Input aria-label="Key" aria-invalid={error ? true : undefined} {...input} />
      <ErrorText>{error}</ErrorText>
    </div>
  )
}
