import { agentTitle, type Definition, instancesOf, renameDefinition } from '@baton/spec'
import { lazyRouteComponent } from '@tanstack/react-router'
import { Blocks } from 'lucide-react'
import { Suspense } from 'react'
import { Badge } from '../../base/ui/badge.tsx'
import { useSelect } from '../../editor/view/builder-view.ts'
import { openDialog } from '../../editor/view/dialog-store.ts'
import { OwnerAvatar } from '../../editor/view/owner-avatar.tsx'
import { DefinitionFields } from '../../fields/agent/agent-fields.tsx'
import { AddRowButton } from '../../fields/form/add-row-button.tsx'
import { bind, type Form, problemAt } from '../../fields/form/binding.ts'
import { Choice, ChoiceList } from '../../fields/form/choice-list.tsx'
import { Group } from '../../fields/form/group.tsx'
import { nameFault } from '../../fields/form/name-fault.ts'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'
import { ToolList } from './tool-list.tsx'

const LibraryCard = lazyRouteComponent(() => import('../library/library-card.tsx'), 'LibraryCard')

export function DefinitionInspector({ form, name }: { form: Form; name: string }) {
  const select = useSelect()
  const definition = bind<Definition>(form, ['definitions', name])
  const instances = instancesOf(form.project, name)
  const nameField = (
    <RenameField
      label="Definition Name"
      name={name}
      faultOf={nameFault(form.project.definitions, 'a definition')}
      onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameDefinition(draft, name, to))}
    />
  )

  return (
    <InspectorFrame icon={Blocks} tone="agent" name={name} caption="Agent definition" value={definition.value}>
      <Suspense fallback={<div className="h-19 shrink-0 rounded-lg border bg-sunken" />}>
        <LibraryCard definition={name} />
      </Suspense>
      <DefinitionFields definition={definition} nameField={nameField}>
        <ToolList form={form} owner={{ section: 'definitions', name }} />
        <Group
          title="Agents Made from It"
          hint={instances.length === 0 ? 'None yet. A definition runs only as an agent.' : undefined}
        >
          <ChoiceList>
            {instances.map((instance) => (
              <Choice
                key={instance}
                picture={<OwnerAvatar name={instance} />}
                label={agentTitle(form.project, instance)}
                identifier={instance}
                badge={problemAt(bind(form, ['agents', instance])) && <Badge tone="danger">problem</Badge>}
                onChoose={() => select({ kind: 'agent', name: instance })}
              />
            ))}
          </ChoiceList>
          <AddRowButton onClick={() => openDialog({ type: 'add-agent', definition: name })}>Add Agent</AddRowButton>
        </Group>
      </DefinitionFields>
      <RemoveButton label="Delete Definition" selection={{ kind: 'definition', name }} />
    </InspectorFrame>
  )
}
