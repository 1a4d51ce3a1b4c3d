import type { HttpTrigger } from '@baton/spec'
import { suggestPath } from '../trigger-form/service-path.ts'
import type { TriggerKindView } from '../view/kind-view.ts'
import { HttpTriggerFields } from './http-trigger-fields.tsx'
import { httpWaysIn } from './http-ways-in.ts'

export const httpTriggerView: TriggerKindView<HttpTrigger> = {
  group: 'API Endpoints',
  description: 'An address where a program or a webhook posts any JSON.',
  name: 'httpEndpoint',
  initial: (project, agent) => ({ kind: 'http', agent, path: suggestPath(project, agent) }),
  steps: [
    "Write a task that uses the request's fields, and choose who may call it.",
    'Publish, and give the URL from Live to the sender.',
  ],
  Fields: HttpTriggerFields,
  waysIn: httpWaysIn,
}
