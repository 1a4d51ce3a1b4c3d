import { baseOnDefinition, type Instance } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { SelectionLink } from '../../fields/form/selection-link.tsx'

export function DefinitionField({ instance, name }: { instance: Binding<Instance>; name: string }) {
  const binding = at(instance, 'definition')

  function choose(definition: string): void {
    instance.form.edit(`Base ${name} on ${definition}`, (draft) => baseOnDefinition(draft, name, definition))
  }

  return (
    <ReferenceField
      binding={binding}
      label="Definition"
      hint="Its role, instructions, tools and Response Type are edited there."
      targets={instance.form.project.definitions}
      link={<SelectionLink to={{ kind: 'definition', name: binding.value ?? '' }}>Open definition</SelectionLink>}
      onChoose={choose}
    />
  )
}
