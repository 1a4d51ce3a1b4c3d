import type { JsonSchema } from '@baton/spec'
import type { Binding } from '../form/binding.ts'
import { TypeField } from './type-field.tsx'

/** A type that is always a record: the arguments of a call. */
export function ParametersField({
  binding,
  label,
  hint,
}: {
  binding: Binding<JsonSchema>
  label: string
  hint: string
}) {
  return (
    <div className="flex flex-col gap-1">
      <div className="text-sm">
        <span className="font-medium">{label}</span> <span className="ms-1 text-muted">{hint}</span>
      </div>
      <TypeField binding={binding} label={label} />
    </div>
  )
}
