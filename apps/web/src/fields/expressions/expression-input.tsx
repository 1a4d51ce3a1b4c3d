import { type KnownNames, own, referenceTo, type StageScope, type ValueType, valueTypeLabel } from '@baton/spec'
import { CodeEditor, type Suggestion } from '../../base/ui/code-editor.tsx'
import { type Binding, fieldPath, holds } from '../form/binding.ts'

/** Every name that is known, as an expression writes it, with its type if that is known too. */
export function referencesIn(names: KnownNames): Map<string, ValueType | undefined> {
  const references = (['vars', 'args', 'result', 'params'] as const).flatMap(
    (scope) => names[scope]?.map((name) => referenceTo(scope, name)) ?? [],
  )
  const inside = (holder: string) =>
    names.nested?.filter((field) => /^[.[]/.test(field.slice(holder.length)) && field.startsWith(holder)) ?? []
  const all = references.flatMap((reference) => [reference, ...inside(reference)])
  return new Map(all.map((reference) => [reference, own(names.types, reference)]))
}

interface ExpressionInputProps {
  binding: Binding<string>
  label: string
  /** What it completes. */
  names: KnownNames
  invalid: boolean
  onChange(text: string): void
}

const STAGE_DETAILS: Record<StageScope, string> = {
  input: 'the message that the sequence got',
  previous: 'the answer of the stage before',
  item: 'this item of the list',
  table: 'each item beside its answer',
}

const FILE_FUNCTIONS = [
  { label: 'rows()', detail: 'the rows of the attached table' },
  { label: 'files()', detail: 'the names of the files' },
]

function suggestionsOf(names: KnownNames): Suggestion[] {
  const hasResult = names.result === undefined || names.result.length > 0
  return [
    ...[...referencesIn(names)].map(([label, type]) => ({ label, detail: type && valueTypeLabel(type) })),
    ...(hasResult ? [{ label: 'result', detail: 'what the call returned' }] : []),
    ...(names.stage ?? []).map((label) => ({ label, detail: STAGE_DETAILS[label] })),
    ...(names.hasFiles ? FILE_FUNCTIONS : []),
    { label: 'context.', detail: 'what came with the run' },
  ]
}

export function ExpressionInput({ binding, names, ...editor }: ExpressionInputProps) {
  return (
    <div data-field={fieldPath(binding)} data-invalid={editor.invalid || undefined} className="min-w-0">
      <CodeEditor
        {...editor}
        language="cel"
        className="max-h-40 min-h-8"
        suggestions={suggestionsOf(names)}
        autoFocus={holds(binding, binding.form.focusRequest)}
        value={binding.value ?? ''}
      />
    </div>
  )
}
