import { addResource, type Resource, type ResourceSection, resourceKind, resourcesIn, uniqueName } from '@baton/spec'
import type { ComponentType } from 'react'
import { useSelect } from '../../editor/view/builder-view.ts'
import type { Binding } from '../form/binding.ts'
import { nameFault } from '../form/name-fault.ts'
import { type Step, useFlow } from './flow.ts'
import { StepForm } from './step-form.tsx'
import { NEW_NAME, useNewEntry } from './use-new-entry.ts'
import { useNewName } from './use-new-name.tsx'

interface NewResourceFormProps<S extends ResourceSection, T extends Resource<S>> {
  section: S
  /** As in "Create Function". */
  label: string
  nameHint?: string
  initial: T
  /** Gets a number if it is taken. */
  suggestedName: string
  Fields: ComponentType<{ resource: Binding<T> }>
  /** Without a next step, the new resource opens in the Inspector. */
  next?(name: string): Step
}

export function NewResourceForm<S extends ResourceSection, T extends Resource<S>>(props: NewResourceFormProps<S, T>) {
  const { section, label, initial, suggestedName, Fields, next } = props
  const { noun, nameRule } = resourceKind(section)
  const flow = useFlow()
  const select = useSelect()
  const taken = resourcesIn(flow.project, section)
  const resource = useNewEntry([section, NEW_NAME], initial)
  const { name, field } = useNewName({
    label: `${label} Name`,
    hint: props.nameHint ?? 'Tools refer to it by this name.',
    suggestion: uniqueName(suggestedName, Object.keys(taken)),
    faultOf: nameFault(taken, `a ${noun}`, nameRule),
  })

  function create(): void {
    flow.make(`Add ${name}`, (draft) => addResource(draft, section, name, resource.value), next?.(name))
    if (!next) select({ kind: 'resource', section, name })
  }

  return (
    <StepForm submitLabel={`Create ${label}`} onSubmit={create}>
      {field}
      <Fields resource={resource} />
    </StepForm>
  )
}
