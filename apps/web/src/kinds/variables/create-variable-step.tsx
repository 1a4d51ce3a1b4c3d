import { VARIABLE_TYPES, type Variable, valueMismatch } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { at, type Binding, setValue } from '../../fields/form/binding.ts'
import { SharedIdNotice } from '../../fields/form/shared-id-notice.tsx'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { LongTextField } from '../../fields/form/text-field.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import { ParamTypeSelect } from '../../fields/values/param-type-select.tsx'
import { ValueField } from '../../fields/values/value-field.tsx'

const EMPTY_LABELS = { string: 'Empty', number: '0', boolean: 'Not set, so No', object: 'Empty', array: 'Empty' }

export function VariableFields({ resource }: { resource: Binding<Variable> }) {
  if (!resource.value) return null
  const { default: fallback, ...declared } = resource.value
  const setType = (type: Variable['type']) =>
    setValue(resource, 'Type', { ...(valueMismatch(type, fallback) ? declared : resource.value), type })

  return (
    <>
      <SharedIdNotice entry={resource} />
      <Field label="Type">
        <ParamTypeSelect label="Type" types={VARIABLE_TYPES} value={declared.type} onChange={setType} />
      </Field>
      <ValueField
        binding={at(resource, 'default')}
        type={declared.type}
        label="Default"
        placeholder={EMPTY_LABELS[declared.type]}
        hint="Its value when a conversation begins."
      />
      <LongTextField
        binding={at(resource, 'description')}
        label="Description"
        optional
        rows={1}
        hint="A model that is asked to fill it in reads this."
      />
      <SwitchField
        binding={at(resource, 'readOnly')}
        label="Read-only"
        hint="Only whoever starts a run can give it a value. No agent or tool can change it."
      />
    </>
  )
}

export const createVariableStep = (next?: (name: string) => Step): Step => ({
  id: 'create-variable',
  title: 'Create Variable',
  description: 'A value that lasts for one conversation, and that all its agents share.',
  content: (
    <NewResourceForm<'variables', Variable>
      section="variables"
      label="Variable"
      nameHint="Instructions and conditions refer to it by this name."
      initial={{ type: 'string' }}
      suggestedName="myVariable"
      Fields={VariableFields}
      next={next}
    />
  ),
})
