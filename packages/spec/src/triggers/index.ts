import * as z from 'zod'
import { chatTriggerSchema } from './chat/chat-trigger.ts'
import { emailTriggerSchema } from './email/email-trigger.ts'
import { googleChatTriggerSchema } from './google-chat/google-chat-trigger.ts'
import { httpTriggerSchema } from './http/http-trigger.ts'
import { kafkaTriggerSchema } from './kafka/kafka-trigger.ts'
import { salesforceTriggerSchema } from './salesforce/salesforce-trigger.ts'
import { scheduleTriggerSchema } from './schedule/schedule-trigger.ts'
import { slackTriggerSchema } from './slack/slack-trigger.ts'
import { sqsTriggerSchema } from './sqs/sqs-trigger.ts'
import { telegramTriggerSchema } from './telegram/telegram-trigger.ts'
import { whatsappTriggerSchema } from './whatsapp/whatsapp-trigger.ts'

export * from './trigger-kinds.ts'

export const triggerSchema = z.discriminatedUnion('kind', [
  chatTriggerSchema,
  httpTriggerSchema,
  scheduleTriggerSchema,
  slackTriggerSchema,
  telegramTriggerSchema,
  whatsappTriggerSchema,
  googleChatTriggerSchema,
  emailTriggerSchema,
  kafkaTriggerSchema,
  sqsTriggerSchema,
  salesforceTriggerSchema,
])

export type Trigger = z.infer<typeof triggerSchema>
export type TriggerOfKind<K extends Trigger['kind']> = Extract<Trigger, { kind: K }>
