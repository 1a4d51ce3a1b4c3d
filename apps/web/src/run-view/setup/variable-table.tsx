import { nameInWords, type Project, type Variable, variableValues } from '@baton/spec'
import { Pencil, Undo2 } from 'lucide-react'
import { useRef } from 'react'
import { flushSync } from 'react-dom'
import { ValueView } from '../../base/text/value-view.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { ForBuilders } from '../../editor/view/for-builders.tsx'
import { focusControl } from '../../fields/form/focus-field.ts'
import { ValueInput } from '../../fields/values/value-input.tsx'
import type { ValuesById } from './given-values.ts'

interface RowProps {
  name: string
  variable: Variable
  value: unknown
  isGiven: boolean
  /** Undefined takes the given value back. */
  onGive(value: unknown): void
}

function Row({ name, variable, value, isGiven, onGive }: RowProps) {
  const cell = useRef<HTMLTableCellElement>(null)

  function toggle(): void {
    flushSync(() => onGive(isGiven ? undefined : value))
    focusControl(cell.current, 'nearest')
  }

  return (
    <tr className="align-baseline">
      <th
        scope="row"
        title={[name, variable.description].filter(Boolean).join('\n')}
        className="wrap-anywhere w-[45%] py-0.5 pe-2 text-start font-normal text-muted"
      >
        {nameInWords(name)}
      </th>
      <td ref={cell} className="py-0.5">
        {isGiven ? (
          <ValueInput required type={variable.type} label={`Value of ${name}`} value={value} onChange={onGive} />
        ) : (
          <ValueView value={typeof value === 'boolean' ? (value ? 'Yes' : 'No') : value} />
        )}
      </td>
      <td className="w-7 text-end align-middle">
        <ForBuilders>
          <IconButton size="xs" label={isGiven ? `Leave ${name} as it is` : `Set ${name}`} onClick={toggle}>
            {isGiven ? <Undo2 /> : <Pencil />}
          </IconButton>
        </ForBuilders>
      </td>
    </tr>
  )
}

interface VariableTableProps {
  project: Project
  /** What a conversation holds. Without it, every variable has its default. */
  stored?: ValuesById
  /** What the tester has put in its place. */
  given: ValuesById
  onChange(given: ValuesById): void
}

export function VariableTable({ project, stored, given, onChange }: VariableTableProps) {
  const values = variableValues(project, { ...stored, ...given })
  return (
    <table aria-label="Variables" className="w-full table-fixed text-sm">
      <tbody>
        {Object.entries(project.variables ?? {}).map(([name, variable]) => {
          const { id = name } = variable
          const { [id]: _, ...others } = given
          return (
            <Row
              key={name}
              name={name}
              variable={variable}
              value={values[name]}
              isGiven={Object.hasOwn(given, id)}
              onGive={(value) => onChange(value === undefined ? others : { ...others, [id]: value })}
            />
          )
        })}
      </tbody>
    </table>
  )
}
