import type { Path, Problem } from '../problem.ts'
import { errorAt } from '../problem.ts'
import { checkGiven, checkShape, settingText } from '../triggers/service-settings.ts'
import type { MailProtocol, MailServer, SmtpAccount } from './mail-account.ts'
import { readMailbox } from './mailbox.ts'

/** Who signs in. Without a password, nobody does. */
export const mailUserOf = ({ user, from }: SmtpAccount): string =>
  settingText(user) || (readMailbox(settingText(from))?.address ?? '')

export function* checkMailServer(server: MailServer, protocol: MailProtocol, at: Path): Generator<Problem> {
  const example = `${protocol}.example.com`
  yield* checkGiven(server, at, { host: `Enter the ${protocol.toUpperCase()} server, as in ${example}.` })
  const rule = `Write only the server's name, as in ${example}.`
  yield* checkShape(server.host, [...at, 'host'], /^([\w.-]{1,253}|[\da-f]*:[\da-f]*:[\da-f:]*)$/i, rule)
  const port = settingText(server.port)
  if (port && !(/^\d+$/.test(port) && Number(port) >= 1 && Number(port) <= 65_535)) {
    yield errorAt([...at, 'port'], 'invalid-setting', `"${port}" will not do. A port is a number from 1 to 65535.`)
  }
}

export function* checkSmtpAccount(account: SmtpAccount = {}, at: Path): Generator<Problem> {
  yield* checkMailServer(account, 'smtp', at)
  yield* checkGiven(account, at, { from: 'Enter the address that the email comes from.' })
  const from = settingText(account.from)
  if (from && !readMailbox(from)) {
    const message = `"${from}" will not do. Write help@example.com, or Support <help@example.com>.`
    yield errorAt([...at, 'from'], 'invalid-setting', message)
  }
  if (account.user) yield* checkGiven(account, at, { password: "Choose the secret that holds this user's password." })
}
