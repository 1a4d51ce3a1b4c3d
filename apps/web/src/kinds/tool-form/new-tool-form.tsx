import { addTool, type Owner, type Tool, uniqueName } from '@baton/spec'
import { editDocument, useDocument } from '../../editor/document/document-store.ts'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { toolsOf } from '../../fields/form/tools-of.ts'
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
}

export function NewToolForm<T extends Tool>({ owner, initial, suggestedName, ...parts }: NewToolFormProps<T>) {
  const project = useDocument((document) => document)
  const tools = toolsOf(project, owner)
  const tool = useNewEntry([owner.section, owner.name, 'tools', NEW_NAME], initial)
  const { name, field } = useNewName({
    label: 'Tool Name',
    hint: toolNameHint(tool.value),
    suggestion: uniqueName(suggestedName, Object.keys(tools)),
    faultOf: nameFault(tools, 'a tool'),
  })

  function save(): void {
    editDocument(`Add ${name}`, (draft) => addTool(draft, owner, name, tool.value))
    closeDialog()
  }

  return (
    <StepForm submitLabel="Save Tool" onSubmit={save}>
      <ToolFields tool={tool} owner={owner} nameField={field} {...parts} />
    </StepForm>
  )
}
