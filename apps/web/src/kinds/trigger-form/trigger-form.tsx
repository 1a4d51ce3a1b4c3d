import { type Trigger, triggerKind } from '@baton/spec'
import { PlugZap } from 'lucide-react'
import { trpcClient } from '../../base/api/trpc.ts'
import { Section } from '../../base/ui/section.tsx'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import type { Binding } from '../../fields/form/binding.ts'
import { draftInput } from '../../fields/form/draft-input.ts'
import { ServiceTest } from '../../fields/form/service-test.tsx'
import type { TriggerKindView } from '../view/kind-view.ts'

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
          {(Array.isArray(steps) ? steps : trigger.value && steps(trigger.value))?.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      </Section>
      <Fields trigger={trigger} />
      {hasService && (
        <ServiceTest settings={trigger.value} test={() => trpcClient.triggers.test.mutate(draftInput(trigger))}>
          <PlugZap /> Test Connection
        </ServiceTest>
      )}
    </>
  )
}
