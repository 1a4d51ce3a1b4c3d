import {
  type ConnectionAuth,
  DEFAULT_KEY_NAME,
  type HeaderValue,
  type OAuthSettings,
  withDefaultHosts,
} from '@baton/spec'
import type { SecretGuard } from '../../secrets/secret-guard.ts'
import type { Pair } from './query-pairs.ts'

export interface Credentials {
  headers?: Record<string, HeaderValue>
  query?: Pair
  oauth?: OAuthSettings
}

/** What a request to `url` carries. `ownUrl` is the address that `auth` was written for. */
export function signIn(auth: ConnectionAuth | undefined, url: URL, ownUrl: URL, secrets: SecretGuard): Credentials {
  if (auth?.kind === 'bearer' && auth.token) return { headers: { authorization: { ...auth.token, prefix: 'Bearer ' } } }
  if (auth?.kind === 'apiKey' && auth.key) {
    const { name = DEFAULT_KEY_NAME, key } = auth
    return auth.in === 'query' ? { query: [name, secrets.reveal(key, url)] } : { headers: { [name]: key } }
  }
  if (auth?.kind === 'basic' && auth.password) {
    const password = secrets.reveal(auth.password, url)
    const pair = auth.user ? `${auth.user}:${password}` : `${password}:`
    secrets.hide(pair, `secret ${auth.password.secret}`)
    return { headers: { authorization: `Basic ${Buffer.from(pair).toString('base64')}` } }
  }
  if (auth?.kind === 'oauth' && auth.oauth) return { oauth: withDefaultHosts(auth.oauth, ownUrl.href) }
  return {}
}
