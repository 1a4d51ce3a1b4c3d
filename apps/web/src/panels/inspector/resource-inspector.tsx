import {
  nameInWords,
  ownerTitle,
  type Resource,
  type ResourceSection,
  renameResource,
  resourceKind,
  toolAt,
  toolTitle,
  usesOf,
} from '@baton/spec'
import { Bot } from 'lucide-react'
import { useSelect } from '../../editor/view/builder-view.ts'
import { selectionAt, selectionPath } from '../../editor/view/selection.ts'
import { bind, type Form } from '../../fields/form/binding.ts'
import { Choice, ChoiceList } from '../../fields/form/choice-list.tsx'
import { Group } from '../../fields/form/group.tsx'
import { nameFault } from '../../fields/form/name-fault.ts'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { resourceView, toolView } from '../../kinds/index.ts'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'

const UNUSED = 'No tool yet. Attach it with Add Tool on an agent.'

interface ResourceInspectorProps {
  form: Form
  section: ResourceSection
  name: string
}

/** Each agent, definition and tool that names the resource, with the first field in which it does. */
function Users({ form, section, name }: ResourceInspectorProps) {
  const select = useSelect()
  const seen = new Set<string>()
  const users = usesOf(form.project, section, name).flatMap(({ path }) => {
    const field = path.join('.')
    const user = selectionAt(field)
    if (!user || seen.has(selectionPath(user))) return []
    seen.add(selectionPath(user))
    return { user, field }
  })
  return (
    <Group title="Used By" hint={users.length === 0 ? (resourceView(section).unused ?? UNUSED) : undefined}>
      <ChoiceList>
        {users.map(({ user, field }) => (
          <Choice
            key={field}
            {...(user.kind === 'tool'
              ? {
                  icon: toolView(toolAt(form.project, user.owner, user.name)).icon,
                  tone: 'tool',
                  label: toolTitle(form.project, user.name, toolAt(form.project, user.owner, user.name)),
                  description: `Tool of ${ownerTitle(form.project, user.owner)}`,
                }
              : {
                  icon: Bot,
                  tone: 'agent',
                  label:
                    user.kind === 'agent' || user.kind === 'definition'
                      ? ownerTitle(form.project, { section: `${user.kind}s`, name: user.name })
                      : nameInWords(user.name),
                  description: `In its ${field.split('.')[2]?.replace('before', 'Before steps')}`,
                })}
            identifier={user.name}
            onChoose={() => select(user, { field })}
          />
        ))}
      </ChoiceList>
    </Group>
  )
}

export function ResourceInspector({ form, section, name }: ResourceInspectorProps) {
  const { noun, nameRule, holdsForAll } = resourceKind(section)
  const { label, icon, Fields } = resourceView(section)
  const resource = bind<Resource>(form, [section, name])
  return (
    <InspectorFrame
      icon={icon}
      tone={section === 'knowledge' ? 'agent' : 'tool'}
      name={name}
      caption={label}
      value={resource.value}
    >
      <RenameField
        label={`${label} Name`}
        name={name}
        faultOf={nameFault(form.project[section], `a ${noun}`, nameRule)}
        onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameResource(draft, section, name, to))}
      />
      <Fields resource={resource} />
      {!holdsForAll && <Users form={form} section={section} name={name} />}
      <RemoveButton label={`Delete ${label}`} selection={{ kind: 'resource', section, name }} />
    </InspectorFrame>
  )
}
