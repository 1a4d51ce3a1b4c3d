import type { RequestListener } from 'node:http'
import Provider from 'oidc-provider'
import { listen } from './listen.ts'

export const OAUTH_CLIENT = { id: 'baton', secret: 's3cret-of-the-client' }

/** A custom tool that returns what `url` answers. */
export const toolThatGets = (url: string) => ({
  kind: 'custom' as const,
  hosts: [new URL(url).host],
  code: `export default async (args, { fetch }) => (await fetch('${url}')).text()`,
})

const CONSENT_PAGE = `<!doctype html><html lang="en"><title>Sign in</title><link rel="icon" href="data:,">
<form method="post"><button>Allow</button><button formaction="?deny">Deny</button></form>`

/**
 * oidc-provider with PKCE and rotating refresh tokens, and on another port an API that takes its tokens. The API
 * answers with whose token it got, and with the token itself.
 */
export async function startOAuthServer(redirectUrl = 'http://127.0.0.1/oauth/callback') {
  let handle: RequestListener
  const server = await listen((request, response) => handle(request, response))
  const state = { grants: [] as string[], tokens: [] as string[], refused: new Set<string>(), claims: {} }
  const provider = new Provider(server.origin, {
    clients: [
      {
        client_id: OAUTH_CLIENT.id,
        client_secret: OAUTH_CLIENT.secret,
        redirect_uris: [redirectUrl],
        grant_types: ['authorization_code', 'refresh_token', 'client_credentials'],
      },
    ],
    scopes: ['openid', 'offline_access', 'orders'],
    claims: { email: ['email', 'email_verified'], profile: ['name'] },
    features: { clientCredentials: { enabled: true }, devInteractions: { enabled: false } },
    pkce: { required: () => true },
    rotateRefreshToken: true,
    ttl: {
      AccessToken: 3600,
      ClientCredentials: 3600,
      Grant: 600,
      IdToken: 600,
      Interaction: 600,
      RefreshToken: 600,
      Session: 600,
    },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId, ...state.claims }) }),
  })
  provider.on('grant.success', ({ oidc, body }) => {
    const { access_token, refresh_token } = body as Record<string, string>
    state.grants.push(String(oidc.params?.grant_type))
    state.tokens.push(...[access_token, refresh_token].filter((token) => token !== undefined))
  })

  const answerAsProvider = provider.callback()
  handle = async (request, response) => {
    if (!request.url?.startsWith('/interaction/')) return answerAsProvider(request, response)
    if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(CONSENT_PAGE)
    if (request.url.endsWith('?deny'))
      return provider.interactionFinished(request, response, { error: 'access_denied' })
    const grant = new provider.Grant({ accountId: 'ada', clientId: OAUTH_CLIENT.id })
    grant.addOIDCScope('openid offline_access orders email profile')
    const result = { login: { accountId: 'ada' }, consent: { grantId: await grant.save() } }
    await provider.interactionFinished(request, response, result)
  }

  const api = await listen(async ({ headers }, response) => {
    const token = headers.authorization?.replace('Bearer ', '') ?? ''
    const owner =
      (await provider.AccessToken.find(token))?.accountId ?? (await provider.ClientCredentials.find(token))?.clientId
    if (!owner || state.refused.has(token)) response.writeHead(401).end('Nobody')
    else response.end(`${owner} with ${token}`)
  })

  return Object.assign(state, {
    provider,
    authorizeUrl: `${server.origin}/auth`,
    tokenUrl: `${server.origin}/token`,
    apiUrl: api.origin,
    /** Does what a person does in a browser, and returns the query that they come back with. */
    async allow(address: string): Promise<Record<string, string>> {
      const cookies: string[] = []
      let url = new URL(address)
      while (url.origin === server.origin) {
        const method = url.pathname.startsWith('/interaction/') ? 'POST' : 'GET'
        const response = await fetch(url, { method, headers: { cookie: cookies.join('; ') }, redirect: 'manual' })
        const location = response.headers.get('location')
        if (!location) throw new Error(await response.text())
        cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, '')))
        url = new URL(location, url)
      }
      return Object.fromEntries(url.searchParams)
    },
    close: () => Promise.all([server.close(), api.close()]),
  })
}
