import { type ScheduleTrigger, timeZoneOf } from '@baton/spec'
import { at, type Binding, fieldPath, problemAt, setValue } from '../../features/forms/binding.ts'
import { Field } from '../../ui/field.tsx'
import { Select } from '../../ui/select.tsx'
import { TaskField } from '../task-field.tsx'
import { RecurrenceFields } from './recurrence-fields.tsx'
import { isSound, nextTimesInWords, scheduleInWords } from './schedule-words.ts'

function TimeZoneField({ binding }: { binding: Binding<string> }) {
  const label = 'Time Zone'
  const chosen = timeZoneOf({ timeZone: binding.value })
  // The browser lists only one of a zone's names, and the document may have another.
  const zones = new Set(['UTC', ...[chosen, ...Intl.supportedValuesOf('timeZone')].sort()])
  return (
    <Field label={label} error={problemAt(binding)}>
      <Select
        data-field={fieldPath(binding)}
        value={chosen}
        onChange={({ target }) => setValue(binding, label, target.value)}
      >
        {[...zones].map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </Select>
    </Field>
  )
}

function NextTimes({ schedule }: { schedule: ScheduleTrigger }) {
  return (
    <section aria-label="Next times" className="rounded-md border bg-sunken px-2.5 py-2 text-sm">
      <p aria-live="polite" className="font-medium">
        {scheduleInWords(schedule)}
      </p>
      <p className="mt-1.5 text-muted">Once this is published, it runs next on:</p>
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
