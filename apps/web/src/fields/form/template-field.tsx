import { type ComponentProps, useRef } from 'react'
import { flushSync } from 'react-dom'
import { type Binding, setValue } from './binding.ts'
import { Correction } from './correction.tsx'
import { findNearPlaceholder } from './find-near-placeholder.ts'
import { InsertChip } from './insert-chip.tsx'
import { LongTextField } from './text-field.tsx'

interface TemplateFieldProps extends Omit<ComponentProps<typeof LongTextField>, 'ref'> {
  binding: Binding<string>
  /** What its placeholders can hold, beside the project's variables. */
  names: string[]
}

/** A text with a chip for each placeholder, which inserts it at the caret. */
export function TemplateField({ names, ...field }: TemplateFieldProps) {
  const textarea = useRef<HTMLTextAreaElement>(null)
  const variables = Object.keys(field.binding.form.project.variables ?? {})
  const chips = [...names, ...variables.map((name) => `vars.${name}`)]
  const text = field.binding.value ?? ''
  const near = findNearPlaceholder(text, chips)

  function insert(placeholder: string): void {
    const box = textarea.current
    if (!box) return
    const { value, selectionStart: start, selectionEnd: end } = box
    flushSync(() => setValue(field.binding, field.label, value.slice(0, start) + placeholder + value.slice(end)))
    box.setSelectionRange(start + placeholder.length, start + placeholder.length)
    box.focus()
  }

  return (
    <div className="flex flex-col gap-1.5">
      <LongTextField ref={textarea} {...field} />
      {near && (
        <Correction
          meant={near.meant}
          onAccept={() => {
            setValue(field.binding, field.label, text.replaceAll(near.written, near.meant))
            textarea.current?.focus()
          }}
        >
          <code>{near.written}</code> is not filled in: the model gets it as it is written.
        </Correction>
      )}
      {chips.length > 0 && (
        <div className="flex max-h-20 flex-wrap items-center gap-1 overflow-y-auto text-muted text-sm">
          <span className="me-0.5">Insert</span>
          {chips.map((name) => (
            <InsertChip key={name} aria-label={`Insert {{ ${name} }}`} onClick={() => insert(`{{ ${name} }}`)}>
              {name}
            </InsertChip>
          ))}
        </div>
      )}
    </div>
  )
}
