import { PARAM_TYPES, type Param } from '@baton/spec'
import { Select } from '../../ui/select.tsx'

const LABELS: Record<Param['type'], string> = {
  string: 'Text',
  number: 'Number',
  integer: 'Whole number',
  boolean: 'Yes/No',
  object: 'Record',
  array: 'List',
}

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
          {LABELS[type]}
        </option>
      ))}
    </Select>
  )
}
