import type { JsonSchema } from '@baton/spec'
import { useState } from 'react'
import { Input } from '../../../base/ui/input.tsx'
import { onEnter } from '../../../base/ui/keyboard.ts'
import { Select } from '../../../base/ui/select.tsx'
import { ErrorText } from '../../../fields/form/error-text.tsx'

/** The names that a list can take. With `isOpen` there are more, which only an MCP server knows. */
export interface Choices {
  names: string[]
  /** What one of them, or a name that has been typed, is called on screen. */
  titleOf(name: string): string
  /** A tool's arguments, where the document has them. */
  parametersOf?(name: string): Record<string, JsonSchema>
  isOpen?: boolean
}

interface NameAdderProps {
  /** The list's label. */
  label: string
  placeholder: string
  choices: Choices
  taken: string[]
  onAdd(name: string): void
}

export function NameAdder({ label, placeholder, choices, taken, onAdd }: NameAdderProps) {
  const [typed, setTyped] = useState('')
  const name = typed.trim()
  const fault = /^[\w-]{0,64}$/.test(name) ? undefined : "A tool's name has letters, digits, _ and -, up to 64."
  const free = choices.names.filter((choice) => !taken.includes(choice))
  function addTyped(): void {
    if (fault) return
    if (name && !taken.includes(name)) onAdd(name)
    setTyped('')
  }
  return (
    <>
      <Select aria-label={`Add to ${label}`} value="" onChange={(event) => onAdd(event.target.value)}>
        <option value="">{free.length > 0 ? placeholder : 'Nothing to add'}</option>
        {free.map((choice) => (
          <option key={choice} value={choice}>
            {choices.titleOf(choice)}
          </option>
        ))}
      </Select>
      {choices.isOpen && (
        <Input
          aria-label={`Add an MCP server's tool to ${label}`}
          placeholder="Or type the name of an MCP server's tool"
          spellCheck={false}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onEnter(addTyped)}
          onBlur={addTyped}
        />
      )}
      <ErrorText>{fault}</ErrorText>
    </>
  )
}
