import type { Definition } from '@baton/spec'
import { useRef } from 'react'
import { flushSync } from 'react-dom'
import { Button } from '../../ui/button.tsx'
import { toast } from '../../ui/toast.tsx'
import { at, type Binding, setValue } from './binding.ts'
import { delegatingTools, withDelegationRules } from './delegation-rules.ts'
import { LongTextField } from './text-field.tsx'

export function InstructionsField({
  owner,
}: {
  owner: Binding<Pick<Definition, 'instructions' | 'tools' | 'params'>>
}) {
  const textarea = useRef<HTMLTextAreaElement>(null)
  const binding = at(owner, 'instructions') as Binding<string>
  const { instructions = '', tools = {}, params = {} } = owner.value ?? {}

  function write(text: string, caret: number): void {
    flushSync(() => setValue(binding, 'Instructions', text))
    textarea.current?.setSelectionRange(caret, caret)
    textarea.current?.focus()
  }

  function insertRules(): void {
    const text = withDelegationRules(instructions as string, tools, owner.form.project)
    if (text === instructions) toast.info('The delegation rules name every tool already.')
    else write(text, text.length)
  }

  function insertAtCaret(placeholder: string): void {
    if (!textarea.current) return
    const { value, selectionStart, selectionEnd } = textarea.current
    write(value.slice(0, selectionStart) + placeholder + value.slice(selectionEnd), selectionStart + placeholder.length)
  }

  return (
    <div className="flex flex-col gap-1.5">
      <LongTextField
        ref={textarea}
        binding={binding}
        label="Instructions"
        rows={5}
        placeholder="What it does, what it knows, and how it should answer"
        action={
          delegatingTools(tools).length > 0 && (
            <Button variant="link" size="sm" onClick={insertRules}>
              Insert delegation rules
            </Button>
          )
        }
      />
      {Object.keys(params).length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5 text-muted text-sm">
          Insert
          {Object.keys(params).map((name) => (
            <button
              key={name}
              type="button"
              aria-label={`Insert {{ params.${name} }}`}
              className="h-6 max-w-full truncate rounded-md bg-accent-soft px-1.5 font-mono text-accent text-xs [font-variant-ligatures:none] hover:underline"
              onClick={() => insertAtCaret(`{{ params.${name} }}`)}
            >
              {`{{ params.${name} }}`}
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
