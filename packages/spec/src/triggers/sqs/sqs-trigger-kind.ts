import { baseUrlOf, checkGiven, checkShape, checkUrl } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { SqsTrigger } from './sqs-trigger.ts'

export const queueNameOf = ({ queueUrl }: SqsTrigger): string => baseUrlOf(queueUrl).split('/').at(-1) ?? ''

const TASK = '{{ event.body }}'

export const sqsTriggerKind: TriggerKind<SqsTrigger> = {
  defaults: { task: TASK },
  path: () => undefined,
  source: { key: 'queueUrl', of: ({ queueUrl }) => baseUrlOf(queueUrl).replace(/^\w+:\/\//, '') },
  event: { defaultTask: TASK, fields: ['body', 'attributes', 'id'] },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      queueUrl: "Enter the queue's URL, as the SQS console shows it.",
      accessKeyId: 'Enter the ID of an access key that may read the queue.',
      secretAccessKey: 'Choose the secret that holds the secret access key.',
    })
    yield* checkUrl(trigger.queueUrl, [...at, 'queueUrl'])
    yield* checkShape(trigger.region, [...at, 'region'], /^[a-z\d-]+$/, 'Write a region such as eu-west-1.')
    yield* checkShape(trigger.accessKeyId, [...at, 'accessKeyId'], /^\w+$/, 'A key ID has only letters and digits.')
  },
}
