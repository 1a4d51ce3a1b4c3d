import { DEFAULT_TIME_ZONE, timeZoneOf } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { Select } from '../../base/ui/select.tsx'
import { type Binding, fieldPath, problemAt, setValue } from './binding.ts'

const LABEL = 'Time Zone'

export function TimeZoneField({ binding, hint }: { binding: Binding<string>; hint?: string }) {
  const chosen = timeZoneOf({ timeZone: binding.value })
  // The browser lists only one of a zone's names, and the document may have another.
  const zones = new Set([DEFAULT_TIME_ZONE, ...[chosen, ...Intl.supportedValuesOf('timeZone')].sort()])
  return (
    <Field label={LABEL} hint={hint} error={problemAt(binding)}>
      <Select
        data-field={fieldPath(binding)}
        value={chosen}
        onChange={({ target }) =>
          setValue(binding, LABEL, target.value === DEFAULT_TIME_ZONE ? undefined : target.value)
        }
      >
        {[...zones].map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </Select>
    </Field>
  )
}
