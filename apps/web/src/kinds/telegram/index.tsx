import { baseUrlOf, TELEGRAM_API, TELEGRAM_MODES, type TelegramTrigger } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { SelectField } from '../../fields/form/select-field.tsx'
import { SecretField } from '../../fields/secrets/secret-field.tsx'
import { ChannelFields } from '../trigger-form/channel-fields.tsx'
import { ServicePathField } from '../trigger-form/service-path-field.tsx'
import type { TriggerKindView } from '../view/kind-view.ts'

const MODES = {
  polling: {
    label: TELEGRAM_MODES.polling,
    hint: 'Baton asks Telegram for messages. This works on a laptop, with no public address.',
  },
  webhook: {
    label: TELEGRAM_MODES.webhook,
    hint: 'Telegram calls Baton, which must have a public https address in BATON_PUBLIC_URL.',
  },
}

function Fields({ trigger }: { trigger: Binding<TelegramTrigger> }) {
  return (
    <>
      <SecretField
        binding={at(trigger, 'token')}
        label="Bot Token"
        url={baseUrlOf(trigger.value?.apiUrl, TELEGRAM_API)}
      />
      <SelectField binding={at(trigger, 'mode')} label="Mode" options={MODES} fallback="polling" />
      {trigger.value?.mode === 'webhook' && (
        <ServicePathField trigger={trigger} note="Baton gives this URL to Telegram when you publish." />
      )}
      <ChannelFields trigger={trigger} senders="Usernames or user IDs" api={TELEGRAM_API} />
    </>
  )
}

export const telegramTriggerView: TriggerKindView<TelegramTrigger> = {
  group: 'Chat Channels',
  description: 'A bot that people write to, alone or in a group.',
  name: 'telegram',
  initial: (_project, agent) => ({ kind: 'telegram', agent }),
  steps: [
    'In Telegram, send /newbot to @BotFather, and copy the token that it gives you.',
    'Add the token as a secret below, and test the connection.',
    'Publish, and write to your bot.',
  ],
  Fields,
}
