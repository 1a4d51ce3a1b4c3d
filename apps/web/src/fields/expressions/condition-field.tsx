import { type ConditionRows, checkCondition, type KnownNames, readRows, writeRows } from '@baton/spec'
import { useState } from 'react'
import { SegmentedControl } from '../../base/ui/segmented-control.tsx'
import { type Binding, fieldPath, problemAt, setValue, typeValue } from '../form/binding.ts'
import { ErrorText } from '../form/error-text.tsx'
import { FieldFindings } from '../form/field-findings.tsx'
import { useDraft } from '../form/use-draft.ts'
import { useGestureKey } from '../form/use-gesture-key.ts'
import { placeOf } from '../form/use-typed.ts'
import { ConditionRowsInput } from './condition-rows-input.tsx'
import { ExpressionInput, referencesIn } from './expression-input.tsx'

interface ConditionFieldProps {
  binding: Binding<string>
  label: string
  /** What the condition can refer to. */
  names: KnownNames
  hint?: string
}

/**
 * A condition, as rows or as CEL. The document holds only the text, which switching never writes. One with a fault is
 * kept, and the project then lists it as a problem.
 */
export function ConditionField({ binding, label, names, hint }: ConditionFieldProps) {
  const gesture = useGestureKey(fieldPath(binding))
  // "is" with no value yet is written like "is empty", and must not turn into it.
  const { shown: rows, change } = useDraft<string, ConditionRows | undefined>({
    value: binding.value,
    show: (condition = '') => readRows(condition),
    parse: (changed) => ({ value: (changed && writeRows(changed)) || undefined }),
    onChange: (condition) => setValue(binding, label, condition, gesture.key()),
  })
  const [mode, setMode] = useState<'rows' | 'cel'>('rows')
  if (!rows && mode === 'rows') setMode('cel')
  const fault = (binding.value && checkCondition(binding.value, names)) || problemAt(binding)

  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col gap-1.5" {...gesture.listeners}>
      <div className="flex items-center justify-between gap-2">
        <span className="font-medium text-sm">{label}</span>
        <SegmentedControl
          label={`Edit ${label} as`}
          options={[
            { value: 'rows', label: 'Rows', disabled: !rows },
            { value: 'cel', label: 'CEL' },
          ]}
          value={mode}
          onChange={setMode}
        />
      </div>
      {mode === 'rows' && rows ? (
        <div data-field={fieldPath(binding)} data-invalid={fault ? true : undefined}>
          <ConditionRowsInput
            subjects={referencesIn(names)}
            value={rows}
            onChange={change}
            place={placeOf(binding, label)}
          />
        </div>
      ) : (
        <ExpressionInput
          binding={binding}
          label={label}
          names={names}
          invalid={Boolean(fault)}
          onChange={(text) => typeValue(binding, label, text || undefined)}
        />
      )}
      <ErrorText>{fault}</ErrorText>
      <FieldFindings at={[binding]} />
      {mode === 'cel' && (
        <p className="text-muted text-sm">
          Ctrl Space lists the names. Text goes in quotes.{!rows && !fault && ' Rows cannot show this condition.'}
        </p>
      )}
      {hint && <p className="text-muted text-sm">{hint}</p>}
    </fieldset>
  )
}
