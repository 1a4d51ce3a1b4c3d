import type { Expectations } from '@baton/spec'
import { X } from 'lucide-react'
import { Field } from '../../../base/ui/field.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { Textarea } from '../../../base/ui/textarea.tsx'
import { at, type Binding, problemAt, setValue, typeValue } from '../../../fields/form/binding.ts'
import { ErrorText } from '../../../fields/form/error-text.tsx'
import { LongTextField } from '../../../fields/form/text-field.tsx'
import { useDraft } from '../../../fields/form/use-draft.ts'
import { CallsField } from './calls-field.tsx'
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

interface ExpectFieldsProps {
  expect: Binding<Expectations>
  tools: Choices
  /** Set if they are of the whole conversation, and not of one reply. */
  isOverall?: boolean
}

export function ExpectFields({ expect, tools, isOverall }: ExpectFieldsProps) {
  return (
    <>
      <CallsField binding={at(expect, 'calls')} tools={tools} />
      <ToolsField binding={at(expect, 'neverCalls')} label="Never Calls" tools={tools} />
      <div className="grid grid-cols-2 items-start gap-3">
        <PhrasesField binding={at(expect, 'contains')} label={isOverall ? 'Some Reply Contains' : 'Reply Contains'} />
        <PhrasesField
          binding={at(expect, 'neverContains')}
          label={isOverall ? 'No Reply Contains' : 'Reply Never Contains'}
        />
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
        hint={`A model grades the ${isOverall ? 'conversation' : 'reply'} against this.`}
      />
    </>
  )
}
