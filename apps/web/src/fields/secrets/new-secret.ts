import { kebabCase, uniqueName } from '@baton/spec'

/** Every secret names a host. One that only checks signatures names one that cannot exist. */
export const isNowhere = (host: string) => host.endsWith('.invalid')

/** The host of the secret with which a site signs its users' tokens. */
export const TOKEN_SECRET_HOST = 'token-secret.invalid'

/** SLACK_BOT_TOKEN for the Bot Token that goes to slack.com. Where the host names no service, the project stands in. */
export function suggestSecretName(purpose: string, host: string, project: string, taken: string[]): string {
  const service = isNowhere(host) ? undefined : /(?:^|\.)([a-z][^.]*)(\.com?)?\.[a-z]+(:\d+)?$/.exec(host)?.[1]
  return uniqueName(
    kebabCase(`${service ?? project} ${purpose}`)
      .replaceAll('-', '_')
      .toUpperCase(),
    taken,
  )
}
