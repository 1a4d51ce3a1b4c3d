import { nameInWords } from '@baton/spec'
import { type ReactNode, useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { type Binding, fieldPath, problemAt } from './binding.ts'
import { FieldFindings } from './field-findings.tsx'

interface ReferenceFieldProps {
  binding: Binding<string>
  label: string
  /** What it can refer to, by name. */
  targets: Record<string, unknown> | undefined
  /** What it throws, such as the cycle that the choice would close, is shown at the field. */
  onChoose: (name: string) => void
  /** A link to the target. It shows only while that exists. */
  link?: ReactNode
  hint?: string
  /** By default, a name in words. */
  titleOf?(name: string): string
}

/** Chooses an agent or a definition. A name that leads nowhere is shown as it is, so that it can be mended. */
export function ReferenceField({
  binding,
  label,
  targets = {},
  onChoose,
  link,
  hint,
  titleOf = nameInWords,
}: ReferenceFieldProps) {
  const [refusal, setRefusal] = useState<string>()
  const { value = '' } = binding
  const exists = Object.hasOwn(targets, value)

  function choose(name: string): void {
    try {
      onChoose(name)
      setRefusal(undefined)
    } catch (error) {
      setRefusal(errorMessage(error))
    }
  }

  return (
    <>
      <Field label={label} hint={hint} error={refusal ?? problemAt(binding)} action={exists && link}>
        <Select
          data-field={fieldPath(binding)}
          value={value}
          onChange={(event) => choose(event.target.value)}
          onBlur={() => setRefusal(undefined)}
        >
          {!exists && <option value={value}>{value} (missing)</option>}
          {Object.keys(targets).map((name) => (
            <option key={name} value={name}>
              {titleOf(name) === name ? name : `${titleOf(name)} (${name})`}
            </option>
          ))}
        </Select>
      </Field>
      <FieldFindings at={[binding]} />
    </>
  )
}
