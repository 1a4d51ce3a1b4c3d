import { type Trigger, triggerKind } from '@baton/spec'
import { useIsReadOnly } from '../../document/document-store.ts'
import type { TriggerKindView } from '../../kinds/kind-view.ts'
import { Section } from '../../ui/section.tsx'
import type { Binding } from '../forms/binding.ts'
import { ConnectionTest } from './connection-test.tsx'

interface TriggerFormProps {
  view: TriggerKindView<Trigger>
  trigger: Binding<Trigger>
  isNew?: boolean
}

/** How to set a trigger up, its own fields, and a test of them. */
export function TriggerForm({ view: { steps, Fields }, trigger, isNew }: TriggerFormProps) {
  // A read-only form is disabled whole, so it could not be unfolded.
  const isReadOnly = useIsReadOnly()
  const hasService = trigger.value && triggerKind(trigger.value).source !== undefined
  return (
    <>
      <Section title="How to Set It Up" defaultOpen={isReadOnly || (isNew && hasService)} className="border-b pb-2">
        <ol className="flex list-decimal flex-col gap-1 ps-5 pb-1 text-muted text-sm">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </Section>
      <Fields trigger={trigger} />
      {hasService && <ConnectionTest trigger={trigger} />}
    </>
  )
}
