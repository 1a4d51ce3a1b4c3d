import { addTool, type Owner, type Tool, uniqueName } from '@baton/spec'
import { editDocument, useDocument } from '../../document/document-store.ts'
import type { ToolFormParts } from '../../kinds/kind-view.ts'
import { nameFault } from '../forms/name-fault.ts'
import { ToolFields, toolNameHint } from '../forms/tool-fields.tsx'
import { toolsOf } from '../forms/tools-of.ts'
import { closeDialog } from './dialog-store.ts'
import { StepForm } from './step-form.tsx'
import { NEW_NAME, useNewEntry } from './use-new-entry.ts'
import { useNewName } from './use-new-name.tsx'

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
