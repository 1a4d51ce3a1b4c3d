import { chatTriggerKind } from './chat/chat-trigger-kind.ts'
import { emailTriggerKind } from './email/email-trigger-kind.ts'
import { googleChatTriggerKind } from './google-chat/google-chat-trigger-kind.ts'
import { httpTriggerKind } from './http/http-trigger-kind.ts'
import type { Trigger, TriggerOfKind } from './index.ts'
import { kafkaTriggerKind } from './kafka/kafka-trigger-kind.ts'
import { salesforceTriggerKind } from './salesforce/salesforce-trigger-kind.ts'
import { scheduleTriggerKind } from './schedule/schedule-trigger-kind.ts'
import { slackTriggerKind } from './slack/slack-trigger-kind.ts'
import { sqsTriggerKind } from './sqs/sqs-trigger-kind.ts'
import { telegramTriggerKind } from './telegram/telegram-trigger-kind.ts'
import type { TriggerKind } from './trigger-kind.ts'
import { whatsappTriggerKind } from './whatsapp/whatsapp-trigger-kind.ts'

const triggerKinds: { [K in Trigger['kind']]: TriggerKind<TriggerOfKind<K>> } = {
  chat: chatTriggerKind,
  http: httpTriggerKind,
  schedule: scheduleTriggerKind,
  slack: slackTriggerKind,
  telegram: telegramTriggerKind,
  whatsapp: whatsappTriggerKind,
  googleChat: googleChatTriggerKind,
  email: emailTriggerKind,
  kafka: kafkaTriggerKind,
  sqs: sqsTriggerKind,
  salesforce: salesforceTriggerKind,
}

export const triggerKind = (trigger: Trigger): TriggerKind<Trigger> => triggerKinds[trigger.kind]

/** Where a trigger is served below `/p/{project}`, if it has an address. */
export const triggerPath = (trigger: Trigger): string | undefined => triggerKind(trigger).path(trigger)

/** What a service's trigger listens to. Its conversations and its place in the stream go by this, and so outlast a rename. */
export function triggerSource(trigger: Trigger): string | undefined {
  const source = triggerKind(trigger).source?.of(trigger)
  // It is a key in the database.
  return source ? `${trigger.kind}:${source.replace(/[^ -~]/g, '?').slice(0, 600)}` : undefined
}

/** What the conversations that come through a trigger are kept under. */
export const channelOf = (trigger: Trigger): string | undefined => triggerSource(trigger) ?? triggerPath(trigger)

export const triggerOfChannel = ({ triggers = {} }: { triggers?: Record<string, Trigger> }, channel: string) =>
  Object.values(triggers).find((trigger) => channelOf(trigger) === channel)
