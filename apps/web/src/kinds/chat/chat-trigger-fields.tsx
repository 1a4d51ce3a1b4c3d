import { type ChatTrigger, triggerPath } from '@baton/spec'
import { at, type Binding } from '../../features/forms/binding.ts'
import { SelectField } from '../../features/forms/select-field.tsx'
import { SwitchField } from '../../features/forms/switch-field.tsx'
import { LongTextField, TextField } from '../../features/forms/text-field.tsx'
import { CopyButton } from '../../ui/copy-button.tsx'
import { AccessFields } from '../access-fields.tsx'
import { parsePath } from './service-path.ts'

const APPROVERS = {
  inbox: {
    label: 'Your team, in the inbox',
    hint: 'A call that requires approval waits under Approvals. The caller cannot decide it.',
  },
  caller: {
    label: 'The caller',
    hint: 'The chat page shows Approve and Reject, and the API answers 403 with the calls. Choose this only if callers may approve their own requests.',
  },
}

export function ChatTriggerFields({ trigger }: { trigger: Binding<ChatTrigger> }) {
  if (!trigger.value) return null
  const url = `${location.origin}/p/${trigger.form.project.name}${triggerPath(trigger.value)}/chat`

  return (
    <>
      <div className="flex flex-col gap-1.5">
        <TextField
          binding={at(trigger, 'path')}
          label="Service Path"
          placeholder={triggerPath({ ...trigger.value, path: undefined })}
          parse={parsePath}
          input={{ dir: 'ltr', spellCheck: false }}
        />
        <div className="flex items-start gap-1 rounded-md border bg-sunken py-0.5 ps-2.5 pe-0.5">
          <code className="min-w-0 flex-1 break-all py-1.5 font-mono text-xs">
            <span className="font-semibold text-trigger">POST</span> {url}
          </code>
          <CopyButton text={url} label="Copy URL" />
        </div>
        <p className="text-muted text-sm">
          It answers once the project is published. Live then has the chat page's link and the code to embed it.
        </p>
      </div>
      <AccessFields trigger={trigger} />
      <TextField binding={at(trigger, 'title')} label="Page Title" optional placeholder={trigger.form.project.name} />
      <LongTextField
        binding={at(trigger, 'welcome')}
        label="Welcome Text"
        optional
        placeholder="Shown before the first message"
      />
      <SelectField binding={at(trigger, 'approvers')} label="Who Approves" options={APPROVERS} fallback="inbox" />
      <SwitchField
        binding={at(trigger, 'showSources')}
        label="Show Sources"
        hint="Callers see the names of the knowledge files that were looked up, but not their text."
      />
    </>
  )
}
