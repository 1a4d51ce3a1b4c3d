import type { Trigger } from '@baton/spec'

/** Apart from the views, so that a page that only names a kind does not load every form. */
export const TRIGGER_LABELS: Record<Trigger['kind'], string> = {
  chat: 'Agent Chat',
  telegram: 'Telegram',
  whatsapp: 'WhatsApp Business',
  googleChat: 'Google Chat',
  http: 'HTTP Endpoint',
  schedule: 'Schedule',
  kafka: 'Kafka',
  sqs: 'AWS SQS',
  salesforce: 'Salesforce',
}
