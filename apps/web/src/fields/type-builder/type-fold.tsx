import type { JsonSchema } from '@baton/spec'
import type { Binding } from '../form/binding.ts'
import { FieldFindings } from '../form/field-findings.tsx'
import { Fold } from '../form/fold.tsx'
import { summarizeType } from './summarize-type.ts'
import { TypeField } from './type-field.tsx'

interface TypeFoldProps {
  binding: Binding<JsonSchema>
  label: string
  hint: string
  unsetLabel: string
  defaultOpen?: boolean
}

export function TypeFold({ binding, label, hint, unsetLabel, defaultOpen }: TypeFoldProps) {
  const summary = binding.value ? summarizeType(binding.value) : unsetLabel
  return (
    <Fold title={label} summary={summary} bindings={[binding]} defaultOpen={defaultOpen}>
      <p className="-mt-1 -mb-2 text-muted text-sm">{hint}</p>
      <TypeField binding={binding} label={label} unsetLabel={unsetLabel} />
      <FieldFindings at={[binding]} />
    </Fold>
  )
}
