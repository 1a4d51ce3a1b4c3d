import type { KnownNames } from '@baton/spec'
import { X } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Select } from '../../base/ui/select.tsx'
import { AddRowButton } from '../form/add-row-button.tsx'
import { at, type Binding, problemAt, setValue, typeValue } from '../form/binding.ts'
import { ErrorText } from '../form/error-text.tsx'
import { useRowFocus } from '../form/use-row-focus.ts'
import { ExpressionInput } from './expression-input.tsx'

interface ExpressionRowsProps {
  binding: Binding<Record<string, string>>
  /** What a row's name is: "Argument". */
  noun: string
  /** The names that can be given a value. */
  names: string[]
  /** What the expressions can refer to. */
  known: KnownNames
  addLabel: string
  /** The expression that a new row starts with. */
  suggest(name: string): string
}

/** Names, each with the expression that gives its value. */
export function ExpressionRows({ binding, noun, names, known, addLabel, suggest }: ExpressionRowsProps) {
  const rows = useRowFocus()
  const entries = Object.entries(binding.value ?? {})
  const free = names.filter((name) => !entries.some(([taken]) => taken === name))
  const [next] = free
  const write = (changed: [string, string][]) =>
    setValue(binding, noun, changed.length > 0 ? Object.fromEntries(changed) : undefined)

  /** An expression that the user has not touched follows its name. */
  const rename = (index: number, to: string) =>
    write(
      entries.map(([name, text], place) =>
        place === index ? [to, text === suggest(name) ? suggest(to) : text] : [name, text],
      ),
    )

  return (
    <div ref={rows.ref} className="flex flex-col gap-2">
      {entries.map(([name], index) => {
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
              onChange={(event) => rename(index, event.target.value)}
            >
              {[name, ...free].map((option) => (
                <option key={option}>{option}</option>
              ))}
            </Select>
            <span aria-hidden className="text-muted">
              =
            </span>
            <ExpressionInput
              binding={field}
              label={`Value of ${name}`}
              names={known}
              invalid={Boolean(problem)}
              onChange={(text) => typeValue(field, noun, text)}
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
