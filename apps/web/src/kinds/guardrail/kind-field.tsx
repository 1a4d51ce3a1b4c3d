import { type Guardrail, SOUGHT_KEYS, type SoughtKey } from '@baton/spec'
import { useRef } from 'react'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { type Binding, fieldPath, setValue } from '../../fields/form/binding.ts'

const KINDS: Record<SoughtKey, { label: string; initial: Guardrail }> = {
  detect: { label: 'Personal data and secrets', initial: { detect: ['card'] } },
  words: { label: 'Words from a list', initial: { words: [] } },
  pattern: { label: 'Text that fits a pattern', initial: { pattern: '' } },
  criterion: { label: 'Something that a model judges', initial: { criterion: '' } },
}

export const kindOf = (guardrail: Guardrail): SoughtKey | undefined =>
  SOUGHT_KEYS.find((key) => guardrail[key] !== undefined)

export function KindField({ guardrail }: { guardrail: Binding<Guardrail> }) {
  const value = guardrail.value ?? {}
  const kind = kindOf(value)
  // Arrow keys pass through every kind, and what was written for one must be there on the way back.
  const left = useRef<Partial<Record<SoughtKey, Guardrail>>>({})

  function choose(next: SoughtKey): void {
    const { on, message, action, ...sought } = value
    if (kind) left.current[kind] = value
    const { on: _on, message: _message, action: formerAction, ...restored } = left.current[next] ?? KINDS[next].initial
    const nextAction = next === 'criterion' ? undefined : 'criterion' in sought ? formerAction : action
    const own = Object.entries({ ...restored, on, action: nextAction, message }).filter(
      ([key, part]) => part !== undefined && (key === next || !Object.hasOwn(KINDS, key)),
    )
    setValue(guardrail, 'Look For', Object.fromEntries(own))
  }

  const fault = guardrail.form.problems.find(({ path }) => path === fieldPath(guardrail))
  return (
    <Field label="Look For" error={fault?.message}>
      <Select
        data-field={fieldPath(guardrail)}
        value={kind ?? ''}
        onChange={({ target }) => choose(target.value as SoughtKey)}
      >
        {!kind && <option value="">Choose…</option>}
        {SOUGHT_KEYS.map((key) => (
          <option key={key} value={key}>
            {KINDS[key].label}
          </option>
        ))}
      </Select>
    </Field>
  )
}
