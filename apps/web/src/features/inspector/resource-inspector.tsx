import { type Resource, type ResourceSection, renameResource, resourceKind, toolsUsing } from '@baton/spec'
import { resourceView, toolView } from '../../kinds/index.ts'
import { useSelect } from '../builder/builder-view.ts'
import { bind, type Form } from '../forms/binding.ts'
import { Choice, ChoiceList } from '../forms/choice-list.tsx'
import { Group } from '../forms/group.tsx'
import { nameFault } from '../forms/name-fault.ts'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'
import { RenameField } from './rename-field.tsx'

export function ResourceInspector({ form, section, name }: { form: Form; section: ResourceSection; name: string }) {
  const select = useSelect()
  const { label, icon, Fields } = resourceView(section)
  const resource = bind<Resource>(form, [section, name])
  const users = toolsUsing(form.project, section, name)
  return (
    <InspectorFrame icon={icon} tone="tool" name={name} caption={label} value={resource.value}>
      <RenameField
        label={`${label} Name`}
        name={name}
        faultOf={nameFault(form.project[section], `a ${resourceKind(section).noun}`)}
        onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameResource(draft, section, name, to))}
      />
      <Fields resource={resource} />
      <Group
        title="Used By"
        hint={users.length === 0 ? 'No tool yet. Attach it with Add Tool on an agent.' : undefined}
      >
        <ChoiceList>
          {users.map(({ owner, name: toolName, tool, path }) => (
            <Choice
              key={path.join('.')}
              icon={toolView(tool).icon}
              tone="tool"
              label={toolName}
              description={`Tool of ${owner.name}`}
              onChoose={() => select({ kind: 'tool', owner, name: toolName })}
            />
          ))}
        </ChoiceList>
      </Group>
      <RemoveButton label={`Delete ${label}`} selection={{ kind: 'resource', section, name }} />
    </InspectorFrame>
  )
}
