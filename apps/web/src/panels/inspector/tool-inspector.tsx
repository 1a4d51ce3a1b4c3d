import { type Owner, ownerTitle, type Tool, toolTarget, updateTool } from '@baton/spec'
import { useSelect } from '../../editor/view/builder-view.ts'
import type { Selection } from '../../editor/view/selection.ts'
import { bind, type Form } from '../../fields/form/binding.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { SelectionLink } from '../../fields/form/selection-link.tsx'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { toolView } from '../../kinds/index.ts'
import { ToolFields, toolNameHint } from '../../kinds/tool-form/tool-fields.tsx'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'

export function ToolInspector({ form, owner, name }: { form: Form; owner: Owner; name: string }) {
  const select = useSelect()
  const tool = bind<Tool>(form, [owner.section, owner.name, 'tools', name])
  const { value } = tool
  if (!value) return null
  const { icon, Target, Fields, Options } = toolView(value)
  const ownerSelection: Selection = { kind: owner.section === 'agents' ? 'agent' : 'definition', name: owner.name }
  const nameField = (
    <RenameField
      label="Tool Name"
      hint={toolNameHint(value)}
      name={name}
      faultOf={nameFault(toolsOf(form.project, owner), 'a tool')}
      onRename={(to) => form.edit(`Rename ${name}`, (draft) => updateTool(draft, owner, name, to, value))}
    />
  )

  return (
    <InspectorFrame
      icon={icon}
      tone="tool"
      name={name}
      caption={
        <>
          Tool of <SelectionLink to={ownerSelection}>{ownerTitle(form.project, owner)}</SelectionLink>
        </>
      }
      value={value}
    >
      {Target && <Target tool={tool} owner={owner} name={name} />}
      <ToolFields tool={tool} owner={owner} nameField={nameField} Fields={Fields} Options={Options} />
      <RemoveButton
        label="Remove Tool"
        hint={toolTarget(value) && 'Its agent stays in the project.'}
        selection={{ kind: 'tool', owner, name }}
        onRemoved={() => select(ownerSelection)}
      />
    </InspectorFrame>
  )
}
