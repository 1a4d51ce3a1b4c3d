import type { Trigger, TriggerOfKind } from '@baton/spec'
import { chatExampleCall } from './chat/chat-example-call.ts'

/** A POST that starts a published trigger. `route` is below `/p/{project}`. */
export interface ExampleCall {
  route: string
  body: object
}

const exampleCalls: { [K in Trigger['kind']]: (trigger: TriggerOfKind<K>) => ExampleCall | undefined } = {
  chat: chatExampleCall,
}

/** Undefined for a trigger that has no address. */
export const exampleCall = (trigger: Trigger): ExampleCall | undefined => exampleCalls[trigger.kind](trigger)
