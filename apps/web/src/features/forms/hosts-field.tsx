import { Field } from '../../ui/field.tsx'
import { Input } from '../../ui/input.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from './binding.ts'
import { parseHosts } from './parse-hosts.ts'
import { useDraft } from './use-draft.ts'

export function HostsField({
  binding,
  ...field
}: {
  binding: Binding<string[]>
  label: string
  hint: string
  optional?: boolean
}) {
  const { shown, error, change } = useDraft({
    value: binding.value,
    show: (hosts) => hosts?.join(', ') ?? '',
    parse: parseHosts,
    onChange: (hosts) => typeValue(binding, field.label, hosts),
  })
  return (
    <Field {...field} error={error ?? problemAt(binding)}>
      <Input
        data-field={fieldPath(binding)}
        dir="ltr"
        spellCheck={false}
        placeholder="api.example.com"
        value={shown}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  )
}
