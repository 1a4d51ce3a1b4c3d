import { CHAT_COLOR, CHAT_LOOK_LIMITS, type ChatTrigger, DEFAULT_CHAT_COLOR } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { LiveTextarea } from '../../base/ui/live-text.tsx'
import { at, type Binding, fieldPath, problemAt, typeValue } from '../../fields/form/binding.ts'
import { Group } from '../../fields/form/group.tsx'
import { LongTextField, TextField } from '../../fields/form/text-field.tsx'
import { type Parsed, useDraft } from '../../fields/form/use-draft.ts'
import { placeOf } from '../../fields/form/use-typed.ts'
import { AvatarField } from './avatar-field.tsx'
import { ChatPreview } from './chat-preview.tsx'

function parseColor(text: string): Parsed<string> {
  const digits = text.trim().replace(/^#/, '')
  if (!digits) return { value: undefined }
  const color = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`
  return CHAT_COLOR.test(color) ? { value: color } : { error: 'Use a hex colour, such as #0a7f9c.' }
}

function parseStarters(text: string): Parsed<string[]> {
  const { starters, starterChars } = CHAT_LOOK_LIMITS
  const lines = text.split('\n').flatMap((line) => line.trim() || [])
  if (lines.length > starters)
    return { error: `A chat can offer ${starters} questions, and these are ${lines.length}.` }
  if (lines.some((line) => line.length > starterChars))
    return { error: `A question can have ${starterChars} characters.` }
  return { value: lines.length > 0 ? lines : undefined }
}

function StartersField({ binding }: { binding: Binding<string[]> }) {
  const label = 'Starter Questions'
  const { shown, error, change } = useDraft({
    value: binding.value,
    place: placeOf(binding, label),
    show: (starters) => starters?.join('\n') ?? '',
    parse: parseStarters,
    onChange: (starters) => typeValue(binding, label, starters),
  })
  return (
    <Field label={label} optional error={error ?? problemAt(binding)}>
      <LiveTextarea
        rows={2}
        data-field={fieldPath(binding)}
        placeholder="One on each line"
        value={shown}
        onChange={(event) => change(event.target.value)}
      />
    </Field>
  )
}

export function ChatLookFields({ trigger }: { trigger: Binding<ChatTrigger> }) {
  if (!trigger.value) return null
  const { name } = trigger.form.project
  const color = at(trigger, 'color')
  return (
    <Group title="Appearance">
      <div className="flex flex-col gap-3.5">
        <TextField binding={at(trigger, 'title')} label="Chat Name" optional placeholder={name} />
        <AvatarField binding={at(trigger, 'avatar')} />
        <TextField
          binding={color}
          label="Colour"
          optional
          placeholder={DEFAULT_CHAT_COLOR}
          parse={parseColor}
          beside={
            <input
              type="color"
              aria-label="Pick a colour"
              className="h-8 w-10 shrink-0 cursor-pointer rounded-md border border-line-strong px-0.5"
              value={color.value ?? DEFAULT_CHAT_COLOR}
              onChange={(event) => typeValue(color, 'Colour', event.target.value)}
            />
          }
        />
        <LongTextField
          binding={at(trigger, 'welcome')}
          label="Welcome Text"
          optional
          placeholder="Shown before the first message"
        />
        <StartersField binding={at(trigger, 'starters')} />
        <ChatPreview trigger={trigger.value} title={trigger.value.title ?? name} />
      </div>
    </Group>
  )
}
