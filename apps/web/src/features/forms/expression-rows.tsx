import { X } from 'lucide-react'
import { IconButton } from '../../ui/icon-button.tsx'
import { Input } from '../../ui/input.tsx'
import { Select } from '../../ui/select.tsx'
import { AddRowButton } from './add-row-button.tsx'
import { at, type Binding, fieldPath, problemAt, setValue, typeValue } from './binding.ts'
import { ErrorText } from './error-text.tsx'
import { useRowFocus } from './use-row-focus.ts'

interface ExpressionRowsProps {
  binding: Binding<Record<string, string>>
  /** What a row's name is: "Argument". */
  noun: string
  /** The names that can be given a value. */
  names: string[]
  addLabel: string
  /** The expression that a new row starts with. */
  suggest(name: string): string
}

/** Names, each with the expression that gives its value. */
export function ExpressionRows({ binding, noun, names, addLabel, suggest }: ExpressionRowsProps) {
  const rows = useRowFocus()
  const entries = Object.entries(binding.value ?? {})
  const free = names.filter((name) => !entries.some(([taken]) => taken === name))
  const [next] = free
  const write = (changed: [string, string][]) =>
    setValue(binding, noun, changed.length > 0 ? Object.fromEntries(changed) : undefined)

  return (
    <div ref={rows.ref} className="flex flex-col gap-2">
      {entries.map(([name, expression], index) => {
        const field = at(binding, name)
        const problem = problemAt(field)
        return (
          // Keyed by place: a row keeps the focus when its name changes.
          <div
            key={index}
            data-row
            className="grid grid-cols-[minmax(0,2fr)_auto_minmax(0,3fr)_auto] items-center gap-x-1.5 gap-y-1"
          >
            <Select
              aria-label={`${noun} ${index + 1}`}
              value={name}
              onChange={(event) => write(entries.with(index, [event.target.value, expression]))}
            >
              {[name, ...free].map((option) => (
                <option key={option}>{option}</option>
              ))}
            </Select>
            <span aria-hidden className="text-muted">
              =
            </span>
            <Input
              data-field={fieldPath(field)}
              aria-label={`Value of ${name}`}
              aria-invalid={problem ? true : undefined}
              dir="ltr"
              spellCheck={false}
              className="font-mono text-sm [font-variant-ligatures:none]"
              value={expression}
              onChange={(event) => typeValue(field, noun, event.target.value)}
            />
            <IconButton label={`Remove ${name}`} onClick={() => rows.remove(() => write(entries.toSpliced(index, 1)))}>
              <X />
            </IconButton>
            <div className="col-span-4 empty:hidden">
              <ErrorText>{problem}</ErrorText>
            </div>
          </div>
        )
      })}
      {next !== undefined && (
        <AddRowButton onClick={() => rows.add(() => write([...entries, [next, suggest(next)]]))}>
          {addLabel}
        </AddRowButton>
      )}
    </div>
  )
}
