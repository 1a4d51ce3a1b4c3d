import type { Param } from '@baton/spec'
import { useId } from 'react'
import { assertStorable } from '../form/assert-storable.ts'
import { type Binding, fieldPath, problemAt, setValue } from '../form/binding.ts'
import { useGestureKey } from '../form/use-gesture-key.ts'
import { placeOf } from '../form/use-typed.ts'
import { ValueInput } from './value-input.tsx'

interface ValueFieldProps {
  binding: Binding<unknown>
  type: Param['type']
  label: string
  hint?: string
  placeholder: string
}

/** A parameter's value or default, with the input that its type calls for. */
export function ValueField({ binding, type, label, hint, placeholder }: ValueFieldProps) {
  const id = useId()
  const gesture = useGestureKey(fieldPath(binding))
  return (
    <div data-field={fieldPath(binding)} className="flex min-w-0 flex-col gap-1.5" {...gesture.listeners}>
      <label htmlFor={id} className="wrap-anywhere font-medium text-sm">
        {label}
      </label>
      <ValueInput
        id={id}
        place={placeOf(binding, label)}
        type={type}
        label={label}
        placeholder={placeholder}
        problem={problemAt(binding)}
        value={binding.value}
        onChange={(value) => {
          assertStorable(value, binding.path.length)
          setValue(binding, label, value, gesture.key())
        }}
      />
      {hint && (
        <p dir="auto" className="break-words text-muted text-sm">
          {hint}
        </p>
      )}
    </div>
  )
}
