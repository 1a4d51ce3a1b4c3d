import { addTool, type Owner, type Tool, uniqueName } from '@baton/spec'
import type { ReactNode } from 'react'
import { nameFault } from '../../fields/form/name-fault.ts'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { type Recipe, type Step, useFlow } from '../../fields/steps/flow.ts'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../fields/steps/use-new-entry.ts'
import { useNewName } from '../../fields/steps/use-new-name.tsx'
import type { ToolFormParts } from '../view/kind-view.ts'
import { ToolFields, toolNameHint } from './tool-fields.tsx'

interface NewToolFormProps<T extends Tool> extends ToolFormParts<T> {
  owner: Owner
  initial: T
  /** Gets a number if it is taken. */
  suggestedName: string
  /** Runs after the tool is added, within its undo step. */
  alsoEdit?: Recipe
  /** Follows once the tool is in the document. */
  next?: Step
  /** More fields, below the tool's. */
  children?: ReactNode
}

export function NewToolForm<T extends Tool>(props: NewToolFormProps<T>) {
  const { owner, initial, suggestedName, alsoEdit, next, children, ...parts } = props
  const flow = useFlow()
  const tools = toolsOf(flow.project, owner)
  const tool = useNewEntry([owner.section, owner.name, 'tools', NEW_NAME], initial)
  const { name, field } = useNewName({
    label: 'Tool Name',
    hint: toolNameHint(tool.value),
    suggestion: uniqueName(suggestedName, Object.keys(tools)),
    faultOf: nameFault(tools, 'a tool'),
  })

  function save(): void {
    const add: Recipe = (draft) => {
      addTool(draft, owner, name, tool.value)
      alsoEdit?.(draft)
    }
    flow.commit(`Add ${name}`, add, next)
  }

  return (
    <StepForm submitLabel="Save Tool" onSubmit={save}>
      <ToolFields tool={tool} owner={owner} nameField={field} {...parts} />
      {children}
    </StepForm>
  )
}
