import {
  baseUrlOf,
  type EmailNotifications,
  firstTrigger,
  hasOwnSlackApp,
  type NotificationTopic,
  type NotificationWay,
  nameInWords,
  ownSlackApp,
  SLACK_API,
  SLACK_APP_KEYS,
  SLACK_MODES,
  type SlackNotifications,
  sendsTopic,
} from '@baton/spec'
import { Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useUser } from '../../base/api/session.ts'
import { trpcClient } from '../../base/api/trpc.ts'
import { Switch } from '../../base/ui/switch.tsx'
import { useProjectId } from '../../editor/document/document-store.ts'
import { at, type Binding, bind, type Form, fieldPath, setAt } from '../../fields/form/binding.ts'
import { Fold } from '../../fields/form/fold.tsx'
import { Group } from '../../fields/form/group.tsx'
import { ListField } from '../../fields/form/list-field.tsx'
import { SelectField } from '../../fields/form/select-field.tsx'
import { ServiceTest } from '../../fields/form/service-test.tsx'
import type { Parsed } from '../../fields/form/use-draft.ts'
import { SecretField } from '../../fields/secrets/secret-field.tsx'
import { SmtpFields } from '../email/account-fields.tsx'
import { AppManifest } from '../slack/app-manifest.tsx'
import { SettingField } from '../trigger-form/setting-field.tsx'
import { DeliveryFaults, useNotificationState } from './delivery-faults.tsx'

const TOPICS = {
  both: { label: 'Approvals and alerts' },
  approvals: { label: 'Only approvals' },
  alerts: { label: 'Only alerts' },
}

const MODES = {
  socket: { label: SLACK_MODES.socket, hint: 'The buttons work on a laptop, with no public address.' },
  events: { label: SLACK_MODES.events, hint: 'Slack calls Baton, which needs a public https address.' },
}

function parseAddresses(text: string): Parsed<string[]> {
  const addresses = text.split(/[\s,;]+/).filter(Boolean)
  return { value: addresses.length > 0 ? addresses : undefined }
}

interface AccountProps {
  form: Form
  way: NotificationWay
  noun: string
  isOwn: boolean
  /** The paths of an account of its own. */
  own: Binding<unknown>[]
  children: ReactNode
}

/** The fields of an account of its own, unless the trigger's is used. */
function Account({ form, way, noun, isOwn, own, children }: AccountProps) {
  const [trigger] = firstTrigger(form.project, way) ?? []
  const [wantsOwn, setWantsOwn] = useState(false)
  if (isOwn && !wantsOwn) setWantsOwn(true)
  if (!trigger) return children

  function share(isShared: boolean): void {
    if (isShared && isOwn) {
      form.edit(`Use the Trigger's ${noun}`, (draft) => {
        for (const { path, anchor } of own) setAt(draft, path, undefined, anchor)
      })
    }
    setWantsOwn(!isShared)
  }

  return (
    <>
      <Switch
        label={`Use the Trigger’s ${noun}`}
        hint={`Sends as the trigger ${nameInWords(trigger)} does.`}
        checked={!wantsOwn}
        onChange={({ target }) => share(target.checked)}
      />
      {wantsOwn && children}
    </>
  )
}

function SlackFields({ slack }: { slack: Binding<SlackNotifications> }) {
  const { form, value = {} } = slack
  const hasAccounts = useUser() !== undefined
  const hasButtons = sendsTopic(value, 'approvals')
  const url = baseUrlOf(value.apiUrl, SLACK_API)
  const own = SLACK_APP_KEYS.map((key) => at(slack, key))
  return (
    <>
      <SettingField
        binding={at(slack, 'channel')}
        label="Channel"
        placeholder="#approvals"
        hint="Its name or ID. Invite the app to it. All its members can read the calls."
      />
      {hasButtons && (
        <ListField
          binding={at(slack, 'approvers')}
          label="Who Can Decide"
          optional={hasAccounts}
          placeholder={hasAccounts ? 'Any approver or builder' : 'ada@example.com'}
          hint={
            hasAccounts
              ? 'Email addresses, as in Slack. Each must also be an approver or a builder here.'
              : 'Email addresses, as in Slack. This server has no accounts, so the buttons work for nobody else.'
          }
          parse={parseAddresses}
        />
      )}
      <Account form={form} way="slack" noun="App" isOwn={hasOwnSlackApp(value)} own={own}>
        {hasButtons && <SelectField binding={at(slack, 'mode')} label="Mode" options={MODES} fallback="socket" />}
        <AppManifest trigger={ownSlackApp(value)} project={form.project.name} />
        <SecretField
          binding={at(slack, 'botToken')}
          label="Bot Token"
          url={url}
          hint="Slack shows it once you have installed the app."
        />
        {hasButtons && value.mode === 'events' && (
          <SecretField binding={at(slack, 'signingSecret')} label="Signing Secret" url={url} />
        )}
        {hasButtons && value.mode !== 'events' && (
          <SecretField
            binding={at(slack, 'appToken')}
            label="App-Level Token"
            url={url}
            hint="Generate one with connections:write, under Basic Information."
          />
        )}
        <Fold title="Advanced" bindings={[at(slack, 'apiUrl')]}>
          <SettingField binding={at(slack, 'apiUrl')} label="API URL" optional placeholder={SLACK_API} />
        </Fold>
      </Account>
    </>
  )
}

function EmailFields({ email }: { email: Binding<EmailNotifications> }) {
  const smtp = at(email, 'smtp')
  return (
    <>
      <ListField
        binding={at(email, 'to')}
        label="To"
        placeholder="ada@example.com, ops@example.com"
        hint="An email’s links open the call in Baton, where it is decided."
        parse={parseAddresses}
      />
      <Account form={email.form} way="email" noun="Account" isOwn={smtp.value !== undefined} own={[smtp]}>
        <SmtpFields account={smtp} />
      </Account>
    </>
  )
}

interface WayProps {
  form: Form
  way: NotificationWay
  label: string
  fields(form: Form): ReactNode
}

function Way({ form, way, label, fields }: WayProps) {
  const settings = bind<{ only?: NotificationTopic | 'both' }>(form, ['notifications', way])
  const projectId = useProjectId()
  const state = useNotificationState(projectId, settings.value !== undefined)
  // In a form that was just switched on, an empty field is no mistake until the user tests it or comes for its problem.
  const [isNew, setNew] = useState(false)
  if (isNew && form.focusRequest?.startsWith(`${fieldPath(settings)}.`)) setNew(false)
  const problems = isNew ? form.problems.filter(({ code }) => code !== 'missing-setting') : form.problems

  function sendTest(): Promise<string> {
    setNew(false)
    return trpcClient.notifications.test.mutate({ projectId, document: form.project, way })
  }

  function turn(isOn: boolean): void {
    setNew(isOn)
    form.edit(`Change ${label}`, (draft) => {
      // Not by `setAt`, which takes an empty record away.
      if (isOn) draft.notifications = { ...draft.notifications, [way]: {} }
      else setAt(draft, settings.path, undefined)
    })
  }

  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col gap-2.5">
      <Switch
        data-field={fieldPath(settings)}
        label={label}
        checked={settings.value !== undefined}
        onChange={({ target }) => turn(target.checked)}
      />
      {settings.value && (
        <div className="flex flex-col gap-3.5 border-s-2 ps-3">
          <DeliveryFaults state={state} way={way} />
          <SelectField binding={at(settings, 'only')} label="What to Send" options={TOPICS} fallback="both" />
          {fields({ ...form, problems })}
          <ServiceTest settings={settings.value} test={sendTest}>
            <Send /> Send a Test
          </ServiceTest>
        </div>
      )}
    </fieldset>
  )
}

/** Where the project's approvals and alerts go. */
export function NotificationFields({ form }: { form: Form }) {
  return (
    <Group
      title="Notifications"
      hint="Tell your team when a call needs approval, runs or a trigger fail, or a daily cap is spent. Only the published version does."
    >
      <div className="mt-1 flex flex-col gap-3.5">
        <Way
          form={form}
          way="slack"
          label="Post in Slack"
          fields={(shown) => <SlackFields slack={bind(shown, ['notifications', 'slack'])} />}
        />
        <Way
          form={form}
          way="email"
          label="Send by Email"
          fields={(shown) => <EmailFields email={bind(shown, ['notifications', 'email'])} />}
        />
      </div>
    </Group>
  )
}
