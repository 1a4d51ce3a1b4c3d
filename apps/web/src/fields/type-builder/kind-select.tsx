import { Select } from '../../base/ui/select.tsx'
import { TYPE_KINDS, type TypeKind } from './type-node.ts'

export function KindOptions() {
  return Object.entries(TYPE_KINDS).map(([kind, { label }]) => (
    <option key={kind} value={kind}>
      {label}
    </option>
  ))
}

interface KindSelectProps {
  label: string
  kind: TypeKind
  onChange: (kind: TypeKind) => void
}

export function KindSelect({ label, kind, onChange }: KindSelectProps) {
  return (
    <Select aria-label={label} value={kind} onChange={(event) => onChange(event.target.value as TypeKind)}>
      <KindOptions />
    </Select>
  )
}
