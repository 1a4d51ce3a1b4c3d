import { assertSendable, BatonError, type EventTrigger, type Project, taskFor } from '@baton/spec'

/** The message that an event starts its run with. Throws if the event will not do. */
export function eventTask(project: Project, trigger: EventTrigger, event: unknown): string {
  assertSendable(event, 'event')
  const message = taskFor(project, trigger, event)
  if (message.trim()) return message
  throw new BatonError(
    'empty-message',
    "This event leaves the trigger's task empty. It lacks the fields that the task uses.",
  )
}
