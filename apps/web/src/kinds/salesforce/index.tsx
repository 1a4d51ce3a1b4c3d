import type { SalesforceTrigger } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { SecretField } from '../../fields/secrets/secret-field.tsx'
import { SettingField } from '../trigger-form/setting-field.tsx'
import { TaskField } from '../trigger-form/task-field.tsx'
import type { TriggerKindView } from '../view/kind-view.ts'

function Fields({ trigger }: { trigger: Binding<SalesforceTrigger> }) {
  return (
    <>
      <SettingField
        binding={at(trigger, 'url')}
        label="My Domain URL"
        placeholder="https://example.my.salesforce.com"
      />
      <SettingField binding={at(trigger, 'clientId')} label="Consumer Key" />
      <SecretField binding={at(trigger, 'clientSecret')} label="Consumer Secret" url={trigger.value?.url} />
      <SettingField
        binding={at(trigger, 'channel')}
        label="Channel"
        placeholder="/event/Refund__e"
        hint="/event/… for a platform event, or /data/… for changes to records, as in /data/CaseChangeEvent."
      />
      <TaskField
        trigger={trigger}
        hint="What the agent is told. {{ event.payload.Subject }} is one of the event's fields."
      />
    </>
  )
}

export const salesforceTriggerView: TriggerKindView<SalesforceTrigger> = {
  group: 'Event Sources',
  description: 'Starts a run for each platform event, or change to a record.',
  name: 'salesforce',
  initial: (_project, agent) => ({ kind: 'salesforce', agent }),
  steps: [
    'In Setup, create an external client app with the api scope and the client credentials flow.',
    'Let it run as a user who may read the events. For changes, select the object under Change Data Capture.',
    'Enter its key and secret, test the connection, and publish.',
  ],
  Fields,
}
