import { checkGiven, checkShape, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { KafkaTrigger } from './kafka-trigger.ts'

export const brokersOf = ({ brokers = '' }: Pick<KafkaTrigger, 'brokers'>): string[] => brokers.match(/[^\s,]+/g) ?? []

const TASK = '{{ event.value }}'

export const KAFKA_STARTS = { latest: 'New records', earliest: 'The oldest record' }

export const kafkaTriggerKind: TriggerKind<KafkaTrigger> = {
  labels: {
    caCertificate: 'CA Certificate',
    from: 'Start With',
    groupId: 'Consumer Group',
    mechanism: 'SASL Mechanism',
    tls: 'Use TLS',
    username: 'User Name',
  },
  choices: { from: KAFKA_STARTS },
  defaults: { from: 'latest', tls: false, mechanism: 'PLAIN', task: TASK },
  path: () => undefined,
  source: { key: 'topic', of: ({ topic, groupId }) => [topic, groupId].map(settingText).filter(Boolean).join('/') },
  event: { defaultTask: TASK, fields: ['value', 'key', 'headers', 'topic', 'partition', 'offset', 'timestamp'] },
  *check(trigger, at) {
    yield* checkGiven(trigger, at, {
      brokers: 'Enter a broker, as in kafka.example.com:9092.',
      topic: 'Enter the topic.',
    })
    for (const broker of brokersOf(trigger)) {
      yield* checkShape(
        broker,
        [...at, 'brokers'],
        /^[\w.-]+:\d{1,5}$/,
        'Write host:port, as in kafka.example.com:9092.',
      )
    }
    yield* checkShape(
      trigger.topic,
      [...at, 'topic'],
      /^[\w.-]{1,249}$/,
      'A topic has only letters, digits, dots, underscores and hyphens.',
    )
    yield* checkShape(trigger.groupId, [...at, 'groupId'], /^[ -~]{1,249}$/, 'Write a short name in plain letters.')
    if (!trigger.username && !trigger.password) return
    yield* checkGiven(trigger, at, {
      username: 'Enter the user whose password this is.',
      password: "Choose the secret that holds this user's password.",
    })
  },
}
