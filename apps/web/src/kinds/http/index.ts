import type { HttpTrigger, Project } from '@baton/spec'
import { Webhook } from 'lucide-react'
import { addTriggerStep } from '../add-trigger-step.tsx'
import type { TriggerKindView } from '../kind-view.ts'
import { suggestPath } from '../service-path.ts'
import { HttpTriggerFields } from './http-trigger-fields.tsx'
import { httpWaysIn } from './http-ways-in.ts'

const newTrigger = {
  title: 'HTTP Endpoint',
  description: 'Each request to this address starts a run, and gets the answer as JSON.',
  name: 'httpEndpoint',
  initial: (project: Project, agent: string): HttpTrigger => ({
    kind: 'http',
    agent,
    path: suggestPath(project, agent),
  }),
  Fields: HttpTriggerFields,
}

export const httpTriggerView: TriggerKindView<HttpTrigger> = {
  label: 'HTTP Endpoint',
  icon: Webhook,
  offer: { label: 'HTTP Endpoint', description: 'An address where a program or a webhook posts any JSON.' },
  addStep: (plan) => addTriggerStep(newTrigger, plan),
  Fields: HttpTriggerFields,
  waysIn: httpWaysIn,
}
