import type { ReactNode } from 'react'
import { CodeEditor, type CodeEditorProps } from '../../base/ui/code-editor.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from './binding.ts'
import { ErrorText } from './error-text.tsx'

interface CodeFieldProps extends Pick<CodeEditorProps, 'label' | 'language'> {
  binding: Binding<string>
  hint?: ReactNode
}

export function CodeField({ binding, label, language, hint }: CodeFieldProps) {
  const problem = problemAt(binding)
  return (
    <div data-field={fieldPath(binding)} data-invalid={problem ? true : undefined} className="flex flex-col gap-1.5">
      <span className="font-medium text-sm">{label}</span>
      <CodeEditor
        label={label}
        language={language}
        className="max-h-120 min-h-32"
        value={binding.value ?? ''}
        onChange={(text) => typeValue(binding, label, text)}
      />
      <ErrorText>{problem}</ErrorText>
      {hint && (
        <p className="break-words text-muted text-sm [&_code]:inline-block [&_code]:font-mono [&_code]:text-xs">
          {hint}
        </p>
      )}
    </div>
  )
}
