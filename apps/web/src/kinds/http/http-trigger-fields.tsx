import type { HttpTrigger } from '@baton/spec'
import type { Binding } from '../../fields/form/binding.ts'
import { AccessFields } from '../trigger-form/access-fields.tsx'
import { ServicePathField } from '../trigger-form/service-path-field.tsx'
import { TaskField } from '../trigger-form/task-field.tsx'

export function HttpTriggerFields({ trigger }: { trigger: Binding<HttpTrigger> }) {
  return (
    <>
      <ServicePathField
        trigger={trigger}
        note="It answers once the project is published. Live then has a command to try it with."
      />
      <TaskField
        trigger={trigger}
        hint="What the agent is told. {{ event }} is the request's JSON, and {{ event.order.id }} is one of its fields."
      />
      <AccessFields trigger={trigger} />
    </>
  )
}
