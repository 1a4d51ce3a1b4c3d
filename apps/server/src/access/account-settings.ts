import { refusePrivateExcept } from '@baton/adapters'
import { BatonError } from '@baton/spec'

const wrong = (message: string) => new BatonError('wrong-call', message)

function readUrl(env: NodeJS.ProcessEnv, name: string, example: string): URL | undefined {
  const text = env[name]?.trim()
  if (!text) return undefined
  const url = URL.parse(text)
  if (url && /^https?:$/.test(url.protocol)) return url
  throw wrong(`${name} must be an http or https address, such as ${example}, but is "${text}".`)
}

function readPublicUrl(env: NodeJS.ProcessEnv): string | undefined {
  const url = readUrl(env, 'BATON_PUBLIC_URL', 'https://baton.example.com')
  if (!url || url.href === `${url.origin}/`) return url?.origin
  throw wrong(`Baton needs a host of its own, so BATON_PUBLIC_URL can have no path. Set it to ${url.origin}.`)
}

function readOidc(env: NodeJS.ProcessEnv, publicUrl: string | undefined) {
  const issuer = readUrl(env, 'BATON_OIDC_ISSUER', 'https://accounts.google.com')
  const clientId = env.BATON_OIDC_CLIENT_ID?.trim()
  if (!issuer && !clientId) return undefined
  if (!issuer || !clientId || !publicUrl) {
    throw wrong('OIDC sign-in needs all of BATON_OIDC_ISSUER, BATON_OIDC_CLIENT_ID and BATON_PUBLIC_URL.')
  }
  return {
    discoveryUrl: issuer.href.replace(
      /(\/\.well-known\/openid-configuration)?\/?$/,
      '/.well-known/openid-configuration',
    ),
    clientId,
    clientSecret: env.BATON_OIDC_CLIENT_SECRET?.trim() || undefined,
    label: env.BATON_OIDC_NAME?.trim() || issuer.hostname,
    trustsEmail: /^(true|1)$/i.test(env.BATON_OIDC_TRUST_EMAIL?.trim() ?? ''),
  }
}

export function accountSettings(env: NodeJS.ProcessEnv, trustedProxies = 0) {
  const publicUrl = readPublicUrl(env)
  return {
    publicUrl,
    trustedProxies,
    oidc: readOidc(env, publicUrl),
    addressRule: refusePrivateExcept(env.BATON_ALLOW_PRIVATE ?? '', 'BATON_ALLOW_PRIVATE'),
    /** The way back in for an only admin who has lost their password. */
    resetEmail: env.BATON_RESET_PASSWORD?.trim().toLowerCase() || undefined,
  }
}

export type AccountSettings = ReturnType<typeof accountSettings>
