import { X } from 'lucide-react'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { LiveInput, LiveTextarea } from '../../base/ui/live-text.tsx'
import { AddRowButton } from '../form/add-row-button.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { useRowFocus } from '../form/use-row-focus.ts'
import { ChoicesEditor } from './choices-editor.tsx'
import { KindSelect } from './kind-select.tsx'
import { fieldNameFault } from './type-faults.ts'
import { itemOf, newField, type TypeField, type TypeNode, withKind } from './type-node.ts'
import { hiddenKeywords } from './write-type.ts'

interface TypeProps {
  type: TypeNode
  allRequired?: boolean
  onChange: (type: TypeNode) => void
}

/** What a kind needs beyond its name: a choice's values, a list's items, a record's fields. */
export function TypeDetails({ type, allRequired, onChange }: TypeProps) {
  const hidden = hiddenKeywords(type)
  return (
    <>
      {type.kind === 'choice' && (
        <ChoicesEditor choices={type.choices} onChange={(choices) => onChange({ ...type, choices })} />
      )}
      {type.kind === 'list' && <ListItem type={itemOf(type)} onChange={(item) => onChange({ ...type, item })} />}
      {type.kind === 'record' && <RecordFields type={type} allRequired={allRequired} onChange={onChange} />}
      {hidden.length > 0 && (
        <p className="wrap-anywhere text-sm text-subtle">Also set in the JSON Schema: {hidden.join(', ')}</p>
      )}
    </>
  )
}

function ListItem({ type, onChange }: TypeProps) {
  return (
    <>
      <div className="grid grid-cols-[auto_1fr] items-center gap-2">
        <span className="text-muted text-sm">Each item is</span>
        <KindSelect label="Item type" kind={type.kind} onChange={(kind) => onChange(withKind(type, kind))} />
      </div>
      <TypeDetails type={type} onChange={onChange} />
    </>
  )
}

function RecordFields({ type, allRequired, onChange }: TypeProps) {
  const rows = useRowFocus()
  const setFields = (fields: TypeField[]) => onChange({ ...type, fields })
  const add = () => rows.add(() => setFields([...type.fields, newField()]))

  return (
    <div ref={rows.ref} className="flex flex-col gap-2">
      {type.fields.map((field, index) => (
        <FieldRow
          // Keyed by place: the name changes as it is typed, and a row keeps no state.
          key={index}
          field={field}
          isRequired={allRequired}
          fault={fieldNameFault(field, type.fields)}
          onChange={(next) => setFields(type.fields.with(index, next))}
          onRemove={() => rows.remove(() => setFields(type.fields.toSpliced(index, 1)))}
          onNext={add}
        />
      ))}
      <AddRowButton onClick={add}>Add Field</AddRowButton>
    </div>
  )
}

interface FieldRowProps {
  field: TypeField
  isRequired: boolean | undefined
  fault: string | undefined
  onChange: (field: TypeField) => void
  onRemove: () => void
  onNext: () => void
}

function FieldRow({ field, isRequired, fault, onChange, onRemove, onNext }: FieldRowProps) {
  const title = field.name ? `field ${field.name}` : 'new field'
  const setType = (type: TypeNode) => onChange({ ...field, type })

  return (
    <fieldset data-row aria-label={title} className="flex min-w-0 flex-col gap-1.5 rounded-lg border bg-sunken p-2">
      <div className="flex items-start gap-1">
        <div className="flex min-w-0 flex-1 flex-wrap gap-1.5 *:min-w-0 *:grow *:basis-24">
          <LiveInput
            aria-label="Field name"
            aria-invalid={fault ? true : undefined}
            placeholder="Field name"
            spellCheck={false}
            value={field.name}
            onChange={(event) => onChange({ ...field, name: event.target.value })}
            onKeyDown={onEnter(onNext)}
          />
          <KindSelect
            label="Field type"
            kind={field.type.kind}
            onChange={(kind) => setType(withKind(field.type, kind))}
          />
        </div>
        <IconButton label={`Remove ${title}`} className="mt-0.5" onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      <ErrorText>{fault}</ErrorText>
      <div className="flex flex-wrap items-start gap-x-2.5 gap-y-1.5">
        <LiveTextarea
          aria-label="Field description"
          placeholder="What it holds"
          rows={1}
          className="w-auto grow basis-32"
          value={field.type.description}
          onChange={(event) => setType({ ...field.type, description: event.target.value })}
        />
        {!isRequired && (
          <Checkbox
            label="Optional"
            className="py-1.5 pe-1"
            checked={field.optional}
            onChange={(event) => onChange({ ...field, optional: event.target.checked })}
          />
        )}
      </div>
      <TypeDetails type={field.type} onChange={setType} />
    </fieldset>
  )
}
