import type { Project, ScheduleTrigger } from '@baton/spec'
import { CalendarClock } from 'lucide-react'
import { addTriggerStep } from '../add-trigger-step.tsx'
import type { TriggerKindView } from '../kind-view.ts'
import type { WayIn } from '../ways-in.ts'
import { REPEATS } from './recurrence.ts'
import { ScheduleTriggerFields } from './schedule-trigger-fields.tsx'
import { cronInWords, isSound, nextTimesInWords, scheduleInWords } from './schedule-words.ts'

const newTrigger = {
  title: 'Schedule',
  description: 'The published version starts a run at each of these times.',
  name: 'schedule',
  initial: (_project: Project, agent: string): ScheduleTrigger => ({
    kind: 'schedule',
    agent,
    cron: REPEATS.daily.sample,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  }),
  Fields: ScheduleTriggerFields,
}

function waysIn(trigger: ScheduleTrigger): WayIn[] {
  // A browser may not know a time zone that the server does.
  if (!isSound(trigger)) return []
  const text = nextTimesInWords(trigger, new Date()).join('\n')
  return [{ label: 'Next Times', snippets: [{ name: 'times', caption: scheduleInWords(trigger), text }] }]
}

export const scheduleTriggerView: TriggerKindView<ScheduleTrigger> = {
  label: 'Schedule',
  icon: CalendarClock,
  offer: { label: 'Schedule', description: 'Starts a run at set times, such as every weekday morning.' },
  addStep: (plan) => addTriggerStep(newTrigger, plan),
  Fields: ScheduleTriggerFields,
  subject: ({ cron }) => cronInWords(cron),
  waysIn,
}
