import { BatonError, cycleThrough, describeCycle, type Instance, linksOf } from '@baton/spec'
import { at, type Binding, setAt } from '../forms/binding.ts'
import { ReferenceField } from '../forms/reference-field.tsx'
import { SelectionLink } from '../forms/selection-link.tsx'

export function DefinitionField({ instance, name }: { instance: Binding<Instance>; name: string }) {
  const binding = at(instance, 'definition')

  function choose(definition: string): void {
    instance.form.edit(`Base ${name} on ${definition}`, (draft) => {
      setAt(draft, binding.path, definition, binding.anchor)
      // The definition's tools become the agent's, and may lead back to it.
      for (const link of linksOf(draft, name)) {
        const cycle = cycleThrough(draft, link)
        if (cycle) throw new BatonError('delegation-cycle', describeCycle(cycle))
      }
    })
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
