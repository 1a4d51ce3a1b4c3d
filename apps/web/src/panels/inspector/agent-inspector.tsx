import {
  type Agent,
  baseOnDefinition,
  type Instance,
  ownerTitle,
  type PlainAgent,
  referencesTo,
  renameAgent,
  type Sequence,
} from '@baton/spec'
import { Bot, ListOrdered } from 'lucide-react'
import { AgentFields, InstanceFields, SequenceFields } from '../../fields/agent/agent-fields.tsx'
import { at, type Binding, bind, type Form } from '../../fields/form/binding.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { SelectionLink } from '../../fields/form/selection-link.tsx'
import { SharedIdNotice } from '../../fields/form/shared-id-notice.tsx'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'
import { ToolList } from './tool-list.tsx'

function DefinitionField({ instance, name }: { instance: Binding<Instance>; name: string }) {
  const binding = at(instance, 'definition')

  function choose(definition: string): void {
    instance.form.edit(`Base ${name} on ${definition}`, (draft) => baseOnDefinition(draft, name, definition))
  }

  return (
    <ReferenceField
      binding={binding}
      label="Definition"
      hint="Its role, instructions, tools and Response Type are edited there."
      targets={instance.form.project.definitions}
      titleOf={(definition) => ownerTitle(instance.form.project, { section: 'definitions', name: definition })}
      link={<SelectionLink to={{ kind: 'definition', name: binding.value ?? '' }}>Open definition</SelectionLink>}
      onChoose={choose}
    />
  )
}

export function AgentInspector({ form, name }: { form: Form; name: string }) {
  const agent = bind<Agent>(form, ['agents', name])
  const isReached = referencesTo(form.project, 'agents', name).some(({ kind }) => kind !== 'test')
  const definition = agent.value?.kind === 'instance' ? agent.value.definition : undefined
  const isSequence = agent.value?.kind === 'sequence'
  const noun = isSequence ? 'Sequence' : 'Agent'
  const nameField = (
    <RenameField
      label={`${noun} Name`}
      name={name}
      faultOf={nameFault(form.project.agents, 'an agent')}
      onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameAgent(draft, name, to))}
    />
  )

  return (
    <InspectorFrame
      icon={isSequence ? ListOrdered : Bot}
      tone="agent"
      name={name}
      caption={definition ? `Agent from ${definition}` : noun}
      value={agent.value}
    >
      <SharedIdNotice entry={agent} />
      {isSequence ? (
        <SequenceFields sequence={bind<Sequence>(form, agent.path)} nameField={nameField} />
      ) : definition ? (
        <>
          <DefinitionField instance={bind<Instance>(form, agent.path)} name={name} />
          <InstanceFields instance={bind<Instance>(form, agent.path)} nameField={nameField} />
        </>
      ) : (
        <AgentFields agent={bind<PlainAgent>(form, agent.path)} nameField={nameField}>
          <ToolList form={form} owner={{ section: 'agents', name }} />
        </AgentFields>
      )}
      <RemoveButton
        label={`Delete ${noun}`}
        hint={isReached ? 'Tools, stages and triggers that lead to it go too.' : undefined}
        selection={{ kind: 'agent', name }}
      />
    </InspectorFrame>
  )
}
