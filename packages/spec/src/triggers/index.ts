import * as z from 'zod'
import { chatTriggerKind, chatTriggerSchema } from './chat/chat-trigger.ts'
import { httpTriggerKind, httpTriggerSchema } from './http/http-trigger.ts'
import { scheduleTriggerKind, scheduleTriggerSchema } from './schedule/schedule-trigger.ts'
import type { TriggerKind } from './trigger-kind.ts'

export const triggerSchema = z.discriminatedUnion('kind', [chatTriggerSchema, httpTriggerSchema, scheduleTriggerSchema])

export type Trigger = z.infer<typeof triggerSchema>
export type TriggerOfKind<K extends Trigger['kind']> = Extract<Trigger, { kind: K }>

const triggerKinds: { [K in Trigger['kind']]: TriggerKind<TriggerOfKind<K>> } = {
  chat: chatTriggerKind,
  http: httpTriggerKind,
  schedule: scheduleTriggerKind,
}

export const triggerKind = (trigger: Trigger): TriggerKind<Trigger> => triggerKinds[trigger.kind]

/** Where a trigger is served below `/p/{project}`, if it has an address. */
export const triggerPath = (trigger: Trigger): string | undefined => triggerKind(trigger).path(trigger)
