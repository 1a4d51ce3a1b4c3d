import { type HttpTrigger, taskTemplateOf, triggerPath } from '@baton/spec'
import { sampleEvent } from '../trigger-form/sample-event.ts'
import { curlSnippet, type WayIn } from '../view/ways-in.ts'

export function httpWaysIn(trigger: HttpTrigger, projectUrl: string): WayIn[] {
  const url = projectUrl + triggerPath(trigger)
  const curl = curlSnippet(url, sampleEvent(taskTemplateOf(trigger)), trigger)
  const webhookCaption = 'For a sender that cannot wait. It gets 202 at once, with the url where the answer will be.'
  return [
    { label: 'Request', snippets: [{ name: 'URL', text: url }, curl] },
    { label: 'Webhook', snippets: [{ name: 'webhook URL', caption: webhookCaption, text: `${url}?wait=false` }] },
  ]
}
