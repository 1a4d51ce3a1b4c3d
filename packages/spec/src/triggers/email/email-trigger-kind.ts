import { checkMailServer, checkSmtpAccount, mailUserOf } from '../../email/check-mail-account.ts'
import type { MailServer } from '../../email/mail-account.ts'
import { checkAddressList } from '../../email/mailbox.ts'
import { CHANNEL_DEFAULTS, checkGiven, checkShape, settingText } from '../service-settings.ts'
import type { TriggerKind } from '../trigger-kind.ts'
import type { EmailTrigger } from './email-trigger.ts'

export const EMAIL_DEFAULTS = { ...CHANNEL_DEFAULTS, folder: 'INBOX', useReplyTo: false, dailyReplies: 20 }

export const mailFolderOf = ({ folder }: EmailTrigger): string => settingText(folder) || EMAIL_DEFAULTS.folder

export const imapAccountOf = ({ imap, smtp = {} }: EmailTrigger): MailServer & { user: string } => ({
  ...imap,
  user: settingText(imap?.user) || mailUserOf(smtp),
  password: imap?.password ?? smtp.password,
})

export const emailTriggerKind: TriggerKind<EmailTrigger> = {
  verifiesSenders: (trigger) => Boolean(trigger.verifiedBy),
  defaults: EMAIL_DEFAULTS,
  labels: { dailyReplies: 'Daily Replies to One Sender', useReplyTo: 'Answer Reply-To' },
  converses: true,
  path: () => undefined,
  source: {
    key: 'folder',
    of(trigger) {
      const { user, host } = imapAccountOf(trigger)
      return user && host && `${user}/${settingText(host)}/${mailFolderOf(trigger)}`
    },
  },
  *check(trigger, at) {
    const { smtp = {}, imap = {}, senders = [], verifiedBy } = trigger
    yield* checkSmtpAccount(smtp, [...at, 'smtp'])
    yield* checkMailServer(imap, 'imap', [...at, 'imap'])
    if (!imap.password && !smtp.user) {
      yield* checkGiven(smtp, [...at, 'smtp'], { password: "Choose the secret that holds the mailbox's password." })
    }
    const rule = "Write the name before the first semicolon of an email's Authentication-Results header."
    yield* checkShape(verifiedBy, [...at, 'verifiedBy'], /^[\w.-]+$/, rule)
    yield* checkAddressList(senders, [...at, 'senders'])
    if (senders.length === 0) return
    yield* checkGiven(trigger, at, {
      verifiedBy: `Anybody can forge a From header, so Allowed Senders needs your mail server's check. ${rule}`,
    })
  },
}
