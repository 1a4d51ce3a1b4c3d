import { regionOf, type SqsTrigger } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { SecretField } from '../../fields/secrets/secret-field.tsx'
import { SettingField } from '../trigger-form/setting-field.tsx'
import { TaskField } from '../trigger-form/task-field.tsx'
import type { TriggerKindView } from '../view/kind-view.ts'

function Fields({ trigger }: { trigger: Binding<SqsTrigger> }) {
  return (
    <>
      <SettingField
        binding={at(trigger, 'queueUrl')}
        label="Queue URL"
        placeholder="https://sqs.eu-west-1.amazonaws.com/123456789012/orders"
      />
      <SettingField
        binding={at(trigger, 'region')}
        label="Region"
        optional
        placeholder={trigger.value && regionOf({ ...trigger.value, region: undefined })}
      />
      <SettingField binding={at(trigger, 'accessKeyId')} label="Access Key ID" />
      <SecretField binding={at(trigger, 'secretAccessKey')} label="Secret Access Key" url={trigger.value?.queueUrl} />
      <TaskField
        trigger={trigger}
        hint="What the agent is told. If the body is JSON, {{ event.body.id }} is one of its fields."
      />
    </>
  )
}

export const sqsTriggerView: TriggerKindView<SqsTrigger> = {
  group: 'Event Sources',
  description: 'Starts a run for each message of a queue.',
  name: 'sqs',
  initial: (_project, agent) => ({ kind: 'sqs', agent }),
  steps: [
    'In IAM, make an access key that may ReceiveMessage, DeleteMessage and GetQueueAttributes on the queue.',
    "Enter it with the queue's URL, and test the connection.",
    'Publish. Baton then takes every message off the queue, also those that wait there now.',
  ],
  Fields,
}
