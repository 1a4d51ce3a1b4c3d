import type { SharedFunction } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { LongTextField } from '../../fields/form/text-field.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import { CodeFields, STARTER_CODE } from '../custom/code-fields.tsx'

export function FunctionFields({ resource }: { resource: Binding<SharedFunction> }) {
  return (
    <>
      <LongTextField
        binding={at(resource, 'description')}
        label="Description"
        hint="What it does. A tool with no description of its own uses this."
      />
      <CodeFields code={resource} />
    </>
  )
}

export const createFunctionStep = (next?: (name: string) => Step): Step => ({
  id: 'create-function',
  title: 'Create Function',
  description: 'Code that any agent of this project can have as a tool.',
  size: 'lg',
  content: (
    <NewResourceForm
      section="functions"
      label="Function"
      initial={{ code: STARTER_CODE }}
      suggestedName="myFunction"
      Fields={FunctionFields}
      next={next}
    />
  ),
})
