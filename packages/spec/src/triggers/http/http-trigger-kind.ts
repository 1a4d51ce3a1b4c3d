import { kebabCase } from '../../document/suggest-name.ts'
import { checkGiven } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { HttpTrigger, Signer } from './http-trigger.ts'

export const SIGNERS: Record<Signer, string> = {
  github: 'GitHub',
  stripe: 'Stripe',
  slack: 'Slack',
  standard: 'Standard Webhooks',
}

export const DEFAULT_SIGNER: Signer = 'standard'

const TASK = '{{ event }}'

export const httpTriggerKind: TriggerKind<HttpTrigger> = {
  defaults: { access: 'key', signedBy: DEFAULT_SIGNER, task: TASK, allowAttachments: false },
  choices: { signedBy: SIGNERS },
  path: (trigger) => trigger.path ?? `/${kebabCase(trigger.agent)}`,
  postEndings: [''],
  access: ({ access, ...settings }) => (access === 'signed' ? undefined : { ...settings, access }),
  idleSecrets: ({ access }) => (access === 'signed' ? [] : ['signingSecret']),
  event: { defaultTask: TASK },
  *check(trigger, at) {
    if (trigger.access !== 'signed') return
    yield* checkGiven(trigger, at, { signingSecret: 'Choose the secret that the service signs its requests with.' })
  },
}
