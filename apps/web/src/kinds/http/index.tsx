import { type AccessSettings, type HttpTrigger, SHARED_CHOICES, taskTemplateOf, triggerPath } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { SelectField } from '../../fields/form/select-field.tsx'
import { ACCESS, CallerFields } from '../trigger-form/access-fields.tsx'
import { sampleEvent } from '../trigger-form/sample-event.ts'
import { suggestPath } from '../trigger-form/service-path.ts'
import { ServicePathField } from '../trigger-form/service-path-field.tsx'
import { TaskField } from '../trigger-form/task-field.tsx'
import type { TriggerKindView } from '../view/kind-view.ts'
import { curlSnippet, type WayIn } from '../view/ways-in.ts'
import { SignatureFields } from './signature-fields.tsx'

const HTTP_ACCESS = {
  ...ACCESS,
  signed: {
    label: SHARED_CHOICES.access.signed,
    hint: 'GitHub, Stripe and others. It needs no API key, is answered at once, and a redelivery runs only once.',
  },
}

function HttpTriggerFields({ trigger }: { trigger: Binding<HttpTrigger> }) {
  const isSigned = trigger.value?.access === 'signed'
  return (
    <>
      <ServicePathField
        trigger={trigger}
        note={`It answers once you publish.${isSigned ? '' : ' You then get a command to try it with.'}`}
      />
      <TaskField
        trigger={trigger}
        hint="What the agent is told. {{ event }} is the request's JSON, and {{ event.order.id }} is one of its fields."
      />
      <SelectField binding={at(trigger, 'access')} label="Access" options={HTTP_ACCESS} fallback="key" />
      {isSigned ? <SignatureFields trigger={trigger} /> : <CallerFields trigger={trigger as Binding<AccessSettings>} />}
    </>
  )
}

function httpWaysIn(trigger: HttpTrigger, projectUrl: string): WayIn[] {
  const url = projectUrl + triggerPath(trigger)
  const { access } = trigger
  if (access === 'signed') return [{ label: 'Webhook', snippets: [{ name: 'webhook URL', text: url }] }]
  const curl = curlSnippet(url, sampleEvent(taskTemplateOf(trigger)), { access })
  const webhookCaption = 'For a sender that cannot wait. It gets 202 at once, with the url where the answer will be.'
  return [
    { label: 'Request', snippets: [{ name: 'URL', text: url }, curl] },
    { label: 'Webhook', snippets: [{ name: 'webhook URL', caption: webhookCaption, text: `${url}?wait=false` }] },
  ]
}

export const httpTriggerView: TriggerKindView<HttpTrigger> = {
  group: 'API Endpoints',
  description: 'A URL for a program or a webhook.',
  name: 'httpEndpoint',
  initial: (project, agent) => ({ kind: 'http', agent, path: suggestPath(project, agent) }),
  steps: [
    "Write a task that uses the request's fields, and choose who may call it.",
    'Publish, and give the URL from Live to the sender.',
  ],
  Fields: HttpTriggerFields,
  waysIn: httpWaysIn,
}
