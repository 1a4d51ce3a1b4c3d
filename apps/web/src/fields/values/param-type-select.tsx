import { PARAM_TYPES, type Param, TYPE_LABELS } from '@baton/spec'
import { Select } from '../../base/ui/select.tsx'

interface ParamTypeSelectProps<T> {
  label: string
  types?: readonly T[]
  value: T
  onChange: (type: T) => void
}

export function ParamTypeSelect<T extends Param['type']>({ label, types, value, onChange }: ParamTypeSelectProps<T>) {
  return (
    <Select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as T)}>
      {(types ?? PARAM_TYPES).map((type) => (
        <option key={type} value={type}>
          {TYPE_LABELS[type]}
        </option>
      ))}
    </Select>
  )
}
