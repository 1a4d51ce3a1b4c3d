import { own, type ResourceSection, resourceKind, resourcesIn } from '@baton/spec'
import { type Binding, setValue } from './binding.ts'
import { ReferenceField } from './reference-field.tsx'
import { SelectionLink } from './selection-link.tsx'

interface ResourceFieldProps {
  binding: Binding<string>
  label: string
  section: ResourceSection
  builtIns?: Record<string, unknown>
}

/** Chooses the resource that a tool uses. */
export function ResourceField({ binding, label, section, builtIns }: ResourceFieldProps) {
  const resources = resourcesIn(binding.form.project, section)
  const { value: name = '' } = binding
  return (
    <ReferenceField
      binding={binding}
      label={label}
      targets={{ ...resources, ...builtIns }}
      link={
        own(resources, name) && (
          <SelectionLink to={{ kind: 'resource', section, name }}>Open {resourceKind(section).noun}</SelectionLink>
        )
      }
      onChoose={(chosen) => setValue(binding, label, chosen)}
    />
  )
}
