import { type Definition, IDENTIFIER_RULE, type Param, removeParam, renameParam, uniqueName } from '@baton/spec'
import { X } from 'lucide-react'
import { IconButton } from '../../base/ui/icon-button.tsx'
import { Input } from '../../base/ui/input.tsx'
import { AddRowButton } from '../form/add-row-button.tsx'
import { at, type Binding, fieldPath, setValue } from '../form/binding.ts'
import { ErrorText } from '../form/error-text.tsx'
import { Group } from '../form/group.tsx'
import { nameFault } from '../form/name-fault.ts'
import { LongTextField } from '../form/text-field.tsx'
import { useRename } from '../form/use-rename.ts'
import { useRowFocus } from '../form/use-row-focus.ts'
import { placeOf } from '../form/use-typed.ts'
import { ParamTypeSelect } from '../values/param-type-select.tsx'
import { ValueField } from '../values/value-field.tsx'

/** The parameters that a definition declares. */
export function ParamsField({ definition }: { definition: Binding<Definition> }) {
  const rows = useRowFocus()
  const { form } = definition
  const params = at(definition, 'params')
  const names = Object.keys(params.value ?? {})
  const definitionName = definition.path.at(-1) ?? ''
  const add = () => setValue(at(params, uniqueName('parameter', names)), 'Parameters', { type: 'string' })

  return (
    <Group title="Parameters" hint="Values that each agent made from this definition fills into the instructions.">
      <div ref={rows.ref} className="flex flex-col gap-2">
        {names.map((name, index) => (
          <ParamRow
            // Keyed by place: a row keeps the focus while it is renamed.
            key={index}
            name={name}
            params={params}
            onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameParam(draft, definitionName, name, to))}
            onRemove={() =>
              rows.remove(() => form.edit(`Remove ${name}`, (draft) => removeParam(draft, definitionName, name)))
            }
          />
        ))}
        <AddRowButton onClick={() => rows.add(add)}>Add Parameter</AddRowButton>
      </div>
    </Group>
  )
}

interface ParamRowProps {
  name: string
  params: Binding<Record<string, Param>>
  onRename(name: string): void
  onRemove(): void
}

function ParamRow({ name, params, onRename, onRemove }: ParamRowProps) {
  const param = at(params, name)
  const rename = useRename({
    name,
    faultOf: nameFault(params.value, 'a parameter', IDENTIFIER_RULE),
    onRename,
    place: placeOf(param, 'Parameter name'),
  })
  if (!param.value) return null
  const { default: fallback, ...declared } = param.value

  function setType(type: Param['type']): void {
    const stillFits = type === 'integer' ? Number.isInteger(fallback) : type === typeof fallback
    setValue(param, `the type of ${name}`, stillFits ? { ...param.value, type } : { ...declared, type })
  }

  return (
    <fieldset
      data-row
      data-field={fieldPath(param)}
      aria-label={`parameter ${name}`}
      className="@container flex min-w-0 flex-col gap-2 rounded-lg border bg-sunken p-2"
    >
      <div className="grid grid-cols-[1fr_1fr_auto] items-center gap-1.5">
        <Input aria-label="Parameter name" aria-invalid={rename.error ? true : undefined} {...rename.input} />
        <ParamTypeSelect label="Parameter type" value={declared.type} onChange={setType} />
        <IconButton label={`Remove parameter ${name}`} className="-ms-0.5" onClick={onRemove}>
          <X />
        </IconButton>
      </div>
      <ErrorText>{rename.error}</ErrorText>
      <div className="grid @sm:grid-cols-2 gap-x-1.5 gap-y-2 @sm:pe-8">
        <ValueField
          binding={at(param, 'default')}
          type={declared.type}
          label="Default"
          placeholder="None: it is required"
        />
        <LongTextField binding={at(param, 'description')} label="Help Text" rows={1} placeholder="What to enter" />
      </div>
    </fieldset>
  )
}
