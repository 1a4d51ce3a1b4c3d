import { type Owner, type Tool, toolTarget, updateTool } from '@baton/spec'
import { toolView } from '../../kinds/index.ts'
import { useSelect } from '../builder/builder-view.ts'
import type { Selection } from '../builder/selection.ts'
import { bind, type Form } from '../forms/binding.ts'
import { nameFault } from '../forms/name-fault.ts'
import { SelectionLink } from '../forms/selection-link.tsx'
import { ToolFields, toolNameHint } from '../forms/tool-fields.tsx'
import { toolsOf } from '../forms/tools-of.ts'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'
import { RenameField } from './rename-field.tsx'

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
          Tool of <SelectionLink to={ownerSelection}>{owner.name}</SelectionLink>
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
