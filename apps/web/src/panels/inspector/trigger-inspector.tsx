import { agentTitle, renameTrigger, retargetTrigger, type Trigger } from '@baton/spec'
import { at, bind, type Form } from '../../fields/form/binding.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { SelectionLink } from '../../fields/form/selection-link.tsx'
import { triggerView } from '../../kinds/index.ts'
import { SampleSender } from '../../kinds/trigger-form/sample-sender.tsx'
import { TriggerForm } from '../../kinds/trigger-form/trigger-form.tsx'
import { TriggerHealth } from '../../kinds/trigger-form/trigger-health.tsx'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'

export function TriggerInspector({ form, name }: { form: Form; name: string }) {
  const trigger = bind<Trigger>(form, ['triggers', name])
  if (!trigger.value) return null
  const view = triggerView(trigger.value)

  return (
    <InspectorFrame
      icon={view.icon}
      tone="trigger"
      name={name}
      caption={`${view.label} trigger`}
      value={trigger.value}
      status={<TriggerHealth name={name} trigger={trigger.value} />}
    >
      <ReferenceField
        binding={at(trigger, 'agent')}
        label="Agent"
        targets={form.project.agents}
        titleOf={(agent) => agentTitle(form.project, agent)}
        link={<SelectionLink to={{ kind: 'agent', name: trigger.value.agent }}>Open agent</SelectionLink>}
        onChoose={(agent) => form.edit(`Point ${name} at ${agent}`, (draft) => retargetTrigger(draft, name, agent))}
      />
      <TriggerForm view={view} trigger={trigger} />
      <SampleSender view={view} trigger={trigger.value} />
      <RenameField
        label="Trigger Name"
        name={name}
        faultOf={nameFault(form.project.triggers, 'a trigger')}
        onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameTrigger(draft, name, to))}
      />
      <RemoveButton label="Delete Trigger" selection={{ kind: 'trigger', name }} />
    </InspectorFrame>
  )
}
