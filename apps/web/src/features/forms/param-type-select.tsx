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

interface ParamTypeSelectProps {
  label: string
  types?: readonly Param['type'][]
  value: Param['type']
  onChange: (type: Param['type']) => void
}

export function ParamTypeSelect({ label, types = PARAM_TYPES, value, onChange }: ParamTypeSelectProps) {
  return (
    <Select aria-label={label} value={value} onChange={(event) => onChange(event.target.value as Param['type'])}>
      {types.map((type) => (
        <option key={type} value={type}>
          {LABELS[type]}
        </option>
      ))}
    </Select>
  )
}
