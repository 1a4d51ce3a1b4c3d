import { emptyValue, type Param, typeOfValue, uniqueName } from '@baton/spec'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import type { EditPlace } from '../../editor/unfinished/unfinished-edits.ts'
import { AddRowButton } from '../form/add-row-button.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { type RenameOptions, useRename } from '../form/use-rename.ts'
import { useRowFocus } from '../form/use-row-focus.ts'
import { useMoveTyped } from '../form/use-typed.ts'
import { ParamTypeSelect } from './param-type-select.tsx'
import { ScalarInput } from './scalar-input.tsx'

type ValueType = Param['type']

export interface ValueInputProps {
  /** Where a number or a key that is not valid yet is kept. Its label is `label`. */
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
  const { type, label, value, onChange, placeholder, problem, id, place } = props
  const moveTyped = useMoveTyped(place)
  if (type !== 'array' && type !== 'object') return <ScalarInput key={type} {...props} />
  if (props.required) return <Members label={label} place={place} value={value} onChange={onChange} />

  const isSet = value !== undefined && typeOfValue(value) === type
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <Select
        id={id}
        aria-label={label}
        aria-invalid={problem ? true : undefined}
        value={isSet ? 'set' : ''}
        onChange={(event) => {
          moveTyped(label)
          onChange(event.target.value ? emptyValue(type) : undefined)
        }}
      >
        <option value="">{placeholder ?? 'Not set'}</option>
        <option value="set">{type === 'array' ? 'These items' : 'These entries'}</option>
      </Select>
      <ErrorText>{problem}</ErrorText>
      {isSet && <Members label={label} place={place} value={value} onChange={onChange} />}
    </div>
  )
}

type MemberProps = Pick<ValueInputProps, 'label' | 'place' | 'value' | 'onChange'>

/** The items of a list, or the entries of a record. */
function Members({ label, place, value, onChange }: MemberProps) {
  const moveTyped = useMoveTyped(place)
  const rows = useRowFocus()
  const isList = Array.isArray(value)
  const entries = Object.entries(value as object)
  const keys = entries.map(([key]) => key)
  const write = (next: [string, unknown][]) =>
    onChange(isList ? next.map(([, item]) => item) : Object.fromEntries(next))
  const add = () =>
    write([...entries, [uniqueName('key', keys), emptyValue(isList ? typeOfValue(value.at(-1)) : 'string')]])
  const labelOf = (key: string | number) => (isList ? `${label}, item ${Number(key) + 1}` : `${label}, ${key}`)
  const keyLabelOf = (key: string) => `${labelOf(key)} (key)`

  function remove(key: string, index: number): void {
    moveTyped(labelOf(key))
    moveTyped(keyLabelOf(key))
    if (isList) for (let later = index + 1; later < keys.length; later++) moveTyped(labelOf(later), labelOf(later - 1))
    write(entries.toSpliced(index, 1))
  }

  return (
    <div ref={rows.ref} className="flex flex-col gap-2 border-s-2 ps-2">
      {entries.map(([key, member], index) => (
        <Member
          // Keyed by place: a row keeps the focus while its key is renamed.
          key={index}
          label={labelOf(key)}
          place={place && { ...place, label: labelOf(key) }}
          value={member}
          onChange={(next) => write(entries.with(index, [key, next]))}
          onRemove={() => rows.remove(() => remove(key, index))}
        >
          {!isList && (
            <KeyInput
              name={key}
              taken={keys}
              place={place && { ...place, label: keyLabelOf(key) }}
              onRename={(name) => {
                write(entries.with(index, [name, member]))
                moveTyped(labelOf(key), labelOf(name))
              }}
            />
          )}
        </Member>
      ))}
      <AddRowButton onClick={() => rows.add(add)}>{isList ? 'Add Item' : 'Add Entry'}</AddRowButton>
    </div>
  )
}

function Member({
  label,
  place,
  value,
  onChange,
  onRemove,
  children,
}: MemberProps & { onRemove(): void; children: ReactNode }) {
  const moveTyped = useMoveTyped(place)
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
            onChange={(next) => {
              moveTyped(label)
              onChange(emptyValue(next))
            }}
          />
          {isScalar && (
            <ScalarInput
              key={type}
              type={type}
              label={label}
              place={place}
              value={value}
              onChange={onChange}
              required
            />
          )}
        </div>
        <IconButton label={`Remove ${label}`} className="mt-0.5" onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      {!isScalar && <Members label={label} place={place} value={value} onChange={onChange} />}
    </div>
  )
}

function KeyInput({ taken, ...options }: Omit<RenameOptions, 'faultOf'> & { taken: string[] }) {
  const faultOf = (key: string) => (taken.includes(key) ? `"${key}" is here already. Choose another key.` : undefined)
  const { input, error } = useRename({ ...options, faultOf })
  return (
    <div className="flex flex-col gap-1.5">
      <Input aria-label="Key" aria-invalid={error ? true : undefined} {...input} />
      <ErrorText>{error}</ErrorText>
    </div>
  )
}
