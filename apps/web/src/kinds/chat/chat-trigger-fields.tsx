import type { ChatTrigger } from '@baton/spec'
import { SHARED_CHOICES } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { Fold } from '../../fields/form/fold.tsx'
import { SelectField } from '../../fields/form/select-field.tsx'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { ACCESS, CallerFields } from '../trigger-form/access-fields.tsx'
import { ServicePathField } from '../trigger-form/service-path-field.tsx'
import { WaysInTabs } from '../trigger-form/ways-in-tabs.tsx'
import { ChatLookFields } from './chat-look-fields.tsx'
import { protocolWaysIn } from './protocol-ways-in.ts'

const APPROVERS = {
  inbox: {
    label: SHARED_CHOICES.approvers.inbox,
    hint: 'A call that requires approval waits in the Inbox. The caller cannot decide it.',
  },
  caller: {
    label: SHARED_CHOICES.approvers.caller,
    hint: 'The chat page shows Approve and Reject, and the API answers 403 with the calls. Choose this only if callers may approve their own requests.',
  },
}

export function ChatTriggerFields({ trigger }: { trigger: Binding<ChatTrigger> }) {
  if (!trigger.value) return null
  const projectUrl = `${location.origin}/p/${trigger.form.project.name}`

  return (
    <>
      <ServicePathField
        trigger={trigger}
        ending="/chat"
        note="It answers once you publish. You then get the chat page's link and the code to embed it."
      />
      <SelectField binding={at(trigger, 'access')} label="Access" options={ACCESS} fallback="key" />
      <CallerFields trigger={trigger} />
      <SelectField binding={at(trigger, 'approvers')} label="Who Approves" options={APPROVERS} fallback="inbox" />
      <SwitchField
        binding={at(trigger, 'showSources')}
        label="Show Sources"
        hint="Callers see the names of the knowledge files that were looked up, but not their text."
      />
      <ChatLookFields trigger={trigger} />
      <Fold bindings={[]} title="Call from Other Programs" summary="OpenAI, MCP, A2A">
        <WaysInTabs label="Protocols" ways={protocolWaysIn(trigger.value, projectUrl)} />
      </Fold>
    </>
  )
}
