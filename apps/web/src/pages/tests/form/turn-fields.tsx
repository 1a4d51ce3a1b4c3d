import type { TestTurn } from '@baton/spec'
import { Field } from '../../../base/ui/field.tsx'
import { Textarea } from '../../../base/ui/textarea.tsx'
import { at, type Binding, problemAt, typeValue } from '../../../fields/form/binding.ts'
import { AttachmentsField } from './attachments-field.tsx'
import { ExpectFields } from './expect-fields.tsx'
import type { Choices } from './name-adder.tsx'

/** A turn's message, and what is expected of the run that it starts. */
export function TurnFields({ turn, tools }: { turn: Binding<TestTurn>; tools: Choices }) {
  const message = at(turn, 'message')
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
      <ExpectFields expect={at(turn, 'expect')} tools={tools} />
    </>
  )
}
