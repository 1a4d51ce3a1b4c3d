import { type EventTrigger, readJson, type Trigger, taskFor, taskTemplateOf, triggerKind, writeJson } from '@baton/spec'
import { useMutation } from '@tanstack/react-query'
import { Send } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { CodeEditor } from '../../base/ui/code-editor.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Section } from '../../base/ui/section.tsx'
import { Textarea } from '../../base/ui/textarea.tsx'
import { getDocument } from '../../editor/document/document-store.ts'
import { useMergeSearch } from '../../editor/view/builder-view.ts'
import { useSendMessage } from '../../run-view/setup/use-send-message.ts'
import type { TriggerKindView } from '../view/kind-view.ts'
import { sampleEvent } from './sample-event.ts'

const SAMPLE_SENDER = { id: 'sample', name: 'Sample sender' }

function taskOf(trigger: EventTrigger, json: string): string {
  let event: unknown
  try {
    event = readJson(json)
  } catch (error) {
    throw new Error(`The event is not JSON: ${errorMessage(error)}`)
  }
  const task = taskFor(getDocument(), trigger, event)
  if (!task.trim()) throw new Error('This event leaves the task empty. Give it the fields that the task uses.')
  return task
}

/** Gives the draft what this trigger would give it, and shows the run in Agent Chat. Nothing goes to the service. */
export function SampleSender({ view, trigger }: { view: TriggerKindView<Trigger>; trigger: Trigger }) {
  const { event, source } = triggerKind(trigger)
  const [typed, setTyped] = useState<string>()
  const text =
    typed ?? (event ? writeJson(view.sample?.(trigger) ?? sampleEvent(taskTemplateOf(trigger)), 2) : 'Hello!')
  const mergeSearch = useMergeSearch()
  const { mutateAsync } = useSendMessage((conversation) => mergeSearch({ conversation, panel: 'chat' }))
  const send = useMutation({
    async mutationFn() {
      const message = event ? taskOf(trigger, text) : text
      const context = source && !event ? { user: SAMPLE_SENDER } : undefined
      await mutateAsync({ agent: trigger.agent, conversationId: undefined, message, context, typed: false })
    },
  })
  return (
    <Section title={event ? 'Send a Sample Event' : 'Send a Sample Message'}>
      {event ? (
        <CodeEditor label="Sample event" className="max-h-72" value={text} onChange={setTyped} />
      ) : (
        <Field label="Message">
          <Textarea rows={2} value={text} onChange={({ target }) => setTyped(target.value)} />
        </Field>
      )}
      <Button className="self-start" loading={send.isPending} onClick={() => send.mutate()}>
        <Send /> Send to the Draft
      </Button>
      {send.error && <Callout tone="danger">{errorMessage(send.error)}</Callout>}
    </Section>
  )
}
