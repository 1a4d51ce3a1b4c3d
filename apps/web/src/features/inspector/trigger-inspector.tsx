import { renameTrigger, retargetTrigger, type Trigger } from '@baton/spec'
import { triggerView } from '../../kinds/index.ts'
import { at, bind, type Form } from '../forms/binding.ts'
import { nameFault } from '../forms/name-fault.ts'
import { ReferenceField } from '../forms/reference-field.tsx'
import { SelectionLink } from '../forms/selection-link.tsx'
import { SampleSender } from '../triggers/sample-sender.tsx'
import { TriggerForm } from '../triggers/trigger-form.tsx'
import { TriggerHealth } from '../triggers/trigger-health.tsx'
import { InspectorFrame } from './inspector-frame.tsx'
import { RemoveButton } from './remove-button.tsx'
import { RenameField } from './rename-field.tsx'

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
