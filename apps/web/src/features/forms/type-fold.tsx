import type { JsonSchema } from '@baton/spec'
import { FieldFindings } from '../problems/field-findings.tsx'
import { summarizeType } from '../type-builder/summarize-type.ts'
import type { Binding } from './binding.ts'
import { Fold } from './fold.tsx'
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
