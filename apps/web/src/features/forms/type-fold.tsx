import type { JsonSchema } from '@baton/spec'
import { summarizeType } from '../type-builder/summarize-type.ts'
import { TypeBuilder } from '../type-builder/type-builder.tsx'
import { assertStorable } from './assert-storable.ts'
import { type Binding, fieldPath, problemAt, setValue } from './binding.ts'
import { Fold } from './fold.tsx'
import { useGestureKey } from './use-gesture-key.ts'

interface TypeFoldProps {
  binding: Binding<JsonSchema>
  label: string
  hint: string
  unsetLabel: string
  defaultOpen?: boolean
}

export function TypeFold({ binding, label, hint, unsetLabel, defaultOpen }: TypeFoldProps) {
  const gesture = useGestureKey(fieldPath(binding))
  const summary = binding.value ? summarizeType(binding.value) : unsetLabel

  return (
    <Fold title={label} summary={summary} bindings={[binding]} defaultOpen={defaultOpen}>
      <p className="-mt-1 -mb-2 text-muted text-sm">{hint}</p>
      <div data-field={fieldPath(binding)} {...gesture.listeners}>
        <TypeBuilder
          label={label}
          unsetLabel={unsetLabel}
          value={binding.value}
          problem={problemAt(binding)}
          onChange={(schema) => {
            assertStorable(schema, binding.path.length)
            setValue(binding, label, schema, gesture.key())
          }}
        />
      </div>
    </Fold>
  )
}
