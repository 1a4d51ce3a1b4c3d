import { Field } from '../../base/ui/field.tsx'
import { LiveTextarea } from '../../base/ui/live-text.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from '../../fields/form/binding.ts'
import { useDraft } from '../../fields/form/use-draft.ts'
import { placeOf } from '../../fields/form/use-typed.ts'

interface LinesFieldProps {
  binding: Binding<string[]>
  /** Its part of the document's schema, for the limits. */
  schema: { safeParse(lines: string[]): { error?: { issues: { path: PropertyKey[]; maximum?: unknown }[] } } }
  label: string
  hint: string
  placeholder: string
  /** An optional list is left out while it is empty. */
  optional?: boolean
}

/** A list with one item a line, since an item may have commas. */
export function LinesField({ binding, schema, placeholder, ...field }: LinesFieldProps) {
  const { shown, error, change } = useDraft<string[], string>({
    value: binding.value,
    place: placeOf(binding, field.label),
    show: (lines) => lines?.join('\n') ?? '',
    parse(text) {
      const lines = text.split('\n').flatMap((line) => line.trim() || [])
      const [excess] = schema.safeParse(lines).error?.issues ?? []
      if (excess?.path.length) return { error: `A line can have at most ${excess.maximum} characters.` }
      if (excess) return { error: `There can be at most ${excess.maximum} lines.` }
      return { value: field.optional && lines.length === 0 ? undefined : lines }
    },
    onChange: (lines) => typeValue(binding, field.label, lines),
  })
  return (
    <Field {...field} error={error ?? problemAt(binding)}>
      <LiveTextarea
        data-field={fieldPath(binding)}
        rows={2}
        spellCheck={false}
        placeholder={placeholder}
        value={shown}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  )
}
