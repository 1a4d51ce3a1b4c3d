import { fieldLabel, isRecord, type JsonSchema, own, sameData } from '@baton/spec'
import { Plus, X } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { Field } from '../../base/ui/field.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { Select } from '../../base/ui/select.tsx'
import { Textarea } from '../../base/ui/textarea.tsx'
import { parseExactNumber } from '../form/parse-number.ts'
import { useDraft } from '../form/use-draft.ts'
import { blankValue, fieldsOf, shapeOf } from './argument-shape.ts'
import { showValue } from './scalar-input.tsx'
import { ValueInput } from './value-input.tsx'

interface ValueProps {
  type: JsonSchema
  value: unknown
  /** Fields have people's words as their labels, and not their names. */
  inWords?: boolean
  /** Undefined leaves the argument out. */
  onChange: (value: unknown) => void
}

/** One field for each argument of a call, chosen by its type. */
export function ArgumentFields({ type, value, inWords, onChange }: ValueProps) {
  const record = isRecord(value) ? value : {}
  return fieldsOf(type, record).map(({ name, ...field }) => (
    <ArgumentField
      key={name}
      label={inWords ? fieldLabel(type, name) : name}
      inWords={inWords}
      {...field}
      value={own(record, name)}
      onChange={(next) => onChange({ ...record, [name]: next })}
    />
  ))
}

function ItemFields({ type, value, inWords, onChange }: ValueProps) {
  const items: unknown[] = Array.isArray(value) ? value : []
  const itemType = isRecord(type.items) ? type.items : {}
  return (
    <>
      {items.map((item, index) => (
        <div key={index} className="grid grid-cols-[minmax(0,1fr)_auto] gap-1">
          <ArgumentField
            label={`Item ${index + 1}`}
            inWords={inWords}
            type={itemType}
            value={item}
            onChange={(next) => onChange(items.with(index, next))}
          />
          <IconButton size="xs" label={`Remove item ${index + 1}`} onClick={() => onChange(items.toSpliced(index, 1))}>
            <X />
          </IconButton>
        </div>
      ))}
      <Button size="sm" className="self-start" onClick={() => onChange([...items, blankValue(itemType)])}>
        <Plus /> Add item
      </Button>
    </>
  )
}

/** A text field, since a browser's number field rounds a long id. What is no number goes on as text, and is refused. */
function NumberInput({ type, value, onChange, required }: ValueProps & { required: boolean }) {
  const read = (text: string) => parseExactNumber(text, { whole: type.type === 'integer' })
  const parse = (text: string) => {
    const parsed = read(text)
    return parsed.error === undefined ? parsed : { value: text }
  }
  const { shown, change } = useDraft<unknown, string>({ value, show: showValue, parse, onChange })
  const { error } = read(shown)
  return (
    <Input
      ref={(input) => input?.setCustomValidity(error ?? '')}
      inputMode="decimal"
      required={required}
      aria-invalid={error ? true : undefined}
      value={shown}
      onChange={({ target }) => change(target.value)}
    />
  )
}

export function ArgumentField({ label, optional, ...props }: ValueProps & { label: string; optional?: boolean }) {
  const { type, value, onChange } = props
  const shape = shapeOf(type, value)
  const hint = typeof type.description === 'string' ? type.description : undefined
  if (shape === 'object' && Object.keys(type.properties ?? {}).length === 0) {
    return (
      <Field label={label} hint={hint} optional={optional}>
        <ValueInput type="object" label={label} value={value} onChange={onChange} />
      </Field>
    )
  }
  if (shape === 'object' || shape === 'array') {
    return (
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-medium text-sm">{label}</legend>
        <div className="flex flex-col gap-2 border-s ps-3">
          {shape === 'object' ? <ArgumentFields {...props} /> : <ItemFields {...props} />}
        </div>
      </fieldset>
    )
  }
  if (shape === 'boolean') {
    return (
      <Checkbox
        label={label}
        hint={hint}
        checked={value === true}
        onChange={(event) => onChange(event.target.checked)}
      />
    )
  }
  const choices: unknown[] = Array.isArray(type.enum) ? type.enum : []
  const chosen = choices.findIndex((choice) => sameData(choice, value))
  return (
    <Field label={label} hint={hint} optional={optional}>
      {shape === 'choice' && (
        <Select value={chosen} onChange={(event) => onChange(choices[Number(event.target.value)])}>
          {(optional || chosen < 0) && <option value={-1}>Not set</option>}
          {choices.map((choice, index) => (
            <option key={String(choice)} value={index}>
              {String(choice)}
            </option>
          ))}
        </Select>
      )}
      {shape === 'number' && <NumberInput {...props} required={!optional} />}
      {shape === 'string' && (
        <Textarea
          rows={1}
          maxRows={10}
          value={typeof value === 'string' ? value : ''}
          onChange={({ target }) => onChange(optional && target.value === '' ? undefined : target.value)}
        />
      )}
    </Field>
  )
}
