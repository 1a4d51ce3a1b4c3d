import type { ScheduleTrigger } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { TimeZoneField } from '../../fields/form/time-zone-field.tsx'
import { TaskField } from '../trigger-form/task-field.tsx'
import { RecurrenceFields } from './recurrence-fields.tsx'
import { isSound, nextTimesInWords, scheduleInWords } from './schedule-words.ts'

function NextTimes({ schedule }: { schedule: ScheduleTrigger }) {
  return (
    <section aria-label="Next times" className="rounded-md border bg-sunken px-2.5 py-2 text-sm">
      <p aria-live="polite" className="font-medium">
        {scheduleInWords(schedule)}
      </p>
      <p className="mt-1.5 text-muted">Its next times, while it is published:</p>
      <ol>
        {nextTimesInWords(schedule, new Date()).map((time, index) => (
          <li key={index}>{time}</li>
        ))}
      </ol>
    </section>
  )
}

export function ScheduleTriggerFields({ trigger }: { trigger: Binding<ScheduleTrigger> }) {
  return (
    <>
      <RecurrenceFields binding={at(trigger, 'cron')} />
      <TimeZoneField binding={at(trigger, 'timeZone')} />
      {trigger.value && isSound(trigger.value) && <NextTimes schedule={trigger.value} />}
      <TaskField trigger={trigger} hint="What the agent is told each time. Its answer is kept under Runs." />
    </>
  )
}
