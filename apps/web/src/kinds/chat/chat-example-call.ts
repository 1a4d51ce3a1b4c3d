import { type ChatTrigger, triggerPath } from '@baton/spec'

export const chatExampleCall = (trigger: ChatTrigger) => ({
  route: `${triggerPath(trigger)}/chat`,
  body: { sessionId: 'demo', message: 'Hello' },
})
