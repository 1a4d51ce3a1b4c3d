import type { TestTurn } from '@baton/spec'
import { X } from 'lucide-react'
import { Field } from '../../../base/ui/field.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { Textarea } from '../../../base/ui/textarea.tsx'
import { at, type Binding, problemAt, setValue, typeValue } from '../../../fields/form/binding.ts'
import { ErrorText } from '../../../fields/form/error-text.tsx'
import { LongTextField } from '../../../fields/form/text-field.tsx'
import { useDraft } from '../../../fields/form/use-draft.ts'
import { AttachmentsField } from './attachments-field.tsx'
import { type Choices, NameAdder } from './name-adder.tsx'

const unlessEmpty = (list: string[]) => (list.length > 0 ? list : undefined)

function ToolsField({ binding, label, tools }: { binding: Binding<string[]>; label: string; tools: Choices }) {
  const names = [...new Set(binding.value)]
  const write = (next: string[]) => setValue(binding, label, unlessEmpty(next))
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-sm">{label}</legend>
      <NameAdder
        label={label}
        placeholder="Add a tool…"
        choices={tools}
        taken={names}
        onAdd={(name) => write([...names, name])}
      />
      <div className="flex flex-wrap gap-1 empty:hidden">
        {names.map((name) => (
          <span
            key={name}
            className="flex max-w-full items-center rounded-md bg-tool-soft ps-2 font-medium text-sm text-tool"
          >
            <span title={name} className="truncate">
              {tools.titleOf(name)}
            </span>
            <IconButton
              size="xs"
              label={`Remove ${name} from ${label}`}
              onClick={() => write(names.filter((other) => other !== name))}
            >
              <X />
            </IconButton>
          </span>
        ))}
      </div>
      <ErrorText>{problemAt(binding)}</ErrorText>
    </fieldset>
  )
}

interface PhrasesFieldProps {
  binding: Binding<string[]>
  label: string
  placeholder?: string
}

export function PhrasesField({ binding, label, placeholder = 'One phrase on each line' }: PhrasesFieldProps) {
  const draft = useDraft<string[], string>({
    value: binding.value,
    show: (phrases = []) => phrases.map((phrase) => phrase.trim().replaceAll('\n', ' ')).join('\n'),
    parse: (text) => ({ value: unlessEmpty(text.split('\n').flatMap((line) => line.trim() || [])) }),
    onChange: (phrases) => typeValue(binding, label, phrases),
  })
  return (
    <Field label={label}>
      <Textarea
        rows={1}
        placeholder={placeholder}
        value={draft.shown}
        onChange={(event) => draft.change(event.target.value)}
      />
    </Field>
  )
}

/** A turn's message, and what is expected of the run that it starts. */
export function TurnFields({ turn, tools }: { turn: Binding<TestTurn>; tools: Choices }) {
  const message = at(turn, 'message')
  const expect = at(turn, 'expect')
  return (
    <>
      <Field label="Message" error={problemAt(message)}>
        <Textarea
          rows={2}
          value={message.value}
          onChange={(event) => typeValue(message, 'Message', event.target.value)}
        />
      </Field>
      <AttachmentsField binding={at(turn, 'attachments')} />
      <div className="grid grid-cols-2 items-start gap-3">
        <ToolsField binding={at(expect, 'calls')} label="Calls" tools={tools} />
        <ToolsField binding={at(expect, 'neverCalls')} label="Never Calls" tools={tools} />
        <PhrasesField binding={at(expect, 'contains')} label="Reply Contains" />
        <PhrasesField binding={at(expect, 'neverContains')} label="Reply Never Contains" />
      </div>
      <PhrasesField
        binding={at(expect, 'files')}
        label="Makes Files"
        placeholder="One name on each line, such as *.xlsx"
      />
      <LongTextField
        binding={at(expect, 'judge')}
        label="Judge"
        optional
        rows={1}
        placeholder="It promises no delivery date."
        hint="The default model grades the reply against this."
      />
    </>
  )
}
