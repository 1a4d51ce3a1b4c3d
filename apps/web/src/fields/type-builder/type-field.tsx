import type { JsonSchema } from '@baton/spec'
import { assertStorable } from '../form/assert-storable.ts'
import { type Binding, fieldPath, problemAt, setValue } from '../form/binding.ts'
import { useGestureKey } from '../form/use-gesture-key.ts'
import { placeOf } from '../form/use-typed.ts'
import { TypeBuilder } from './type-builder.tsx'

export function TypeField({
  binding,
  label,
  unsetLabel,
  allRequired,
}: {
  binding: Binding<JsonSchema>
  label: string
  unsetLabel?: string
  allRequired?: boolean
}) {
  const gesture = useGestureKey(fieldPath(binding))
  return (
    <div data-field={fieldPath(binding)} {...gesture.listeners}>
      <TypeBuilder
        label={label}
        unsetLabel={unsetLabel}
        allRequired={allRequired}
        value={binding.value}
        place={placeOf(binding, label)}
        problem={problemAt(binding)}
        onChange={(schema) => {
          assertStorable(schema, binding.path.length)
          setValue(binding, label, schema, gesture.key())
        }}
      />
    </div>
  )
}
