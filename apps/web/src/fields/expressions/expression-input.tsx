import { type KnownNames, valueTypeLabel } from '@baton/spec'
import { CodeEditor, type Suggestion } from '../../base/ui/code-editor.tsx'
import { type Binding, fieldPath, holds } from '../form/binding.ts'
import { referencesIn } from './references-in.ts'

interface ExpressionInputProps {
  binding: Binding<string>
  label: string
  /** What it completes. */
  names: KnownNames
  invalid: boolean
  onChange(text: string): void
}

function suggestionsOf(names: KnownNames): Suggestion[] {
  const hasResult = names.result === undefined || names.result.length > 0
  return [
    ...[...referencesIn(names)].map(([label, type]) => ({ label, detail: type && valueTypeLabel(type) })),
    ...(hasResult ? [{ label: 'result', detail: 'what the call returned' }] : []),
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
