import { type ScheduleTrigger, scheduleEvent } from '@baton/spec'
import type { TriggerKindView } from '../view/kind-view.ts'
import type { WayIn } from '../view/ways-in.ts'
import { REPEATS } from './recurrence.ts'
import { ScheduleTriggerFields } from './schedule-trigger-fields.tsx'
import { isSound, nextTimesInWords, scheduleInWords } from './schedule-words.ts'

function waysIn(trigger: ScheduleTrigger): WayIn[] {
  // A browser may not know a time zone that the server does.
  if (!isSound(trigger)) return []
  const text = nextTimesInWords(trigger, new Date()).join('\n')
  return [{ label: 'Next Times', snippets: [{ name: 'times', caption: scheduleInWords(trigger), text }] }]
}

export const scheduleTriggerView: TriggerKindView<ScheduleTrigger> = {
  group: 'Event Sources',
  description: 'Starts a run at set times, such as every weekday morning.',
  name: 'schedule',
  initial: (_project, agent) => ({
    kind: 'schedule',
    agent,
    cron: REPEATS.daily.sample,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }),
  steps: [
    'Choose the times, and write the task.',
    'Give the agent a tool that sends its answer somewhere, or read it under Runs.',
    'Publish.',
  ],
  sample: (trigger) => scheduleEvent(isSound(trigger) ? trigger : { cron: trigger.cron }, new Date()),
  Fields: ScheduleTriggerFields,
  waysIn,
}
