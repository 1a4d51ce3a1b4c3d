import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { listen } from '../testing/listen.ts'
import { OAUTH_CLIENT, startOAuthServer } from '../testing/oauth-server.ts'
import { createToolBench } from '../testing/tool-bench.ts'
import { memoryTokens } from './memory-tokens.ts'
import { openOAuthClient, tokenPlace } from './public.ts'

let server: Awaited<ReturnType<typeof startOAuthServer>>
beforeAll(async () => {
  server = await startOAuthServer()
})
beforeEach(() => void Object.assign(server, { grants: [], tokens: [] }))
afterEach(() => void vi.useRealTimers())
afterAll(() => server.close())

const hostOf = (url) => new URL(url).host
const passSeconds = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000)

function setUp(changes = {}, environment = {}) {
  const secret = { name: 'CLIENT', value: OAUTH_CLIENT.secret, hosts: ['127.0.0.1'] }
  const bench = createToolBench({ secrets: async () => [secret], ...environment })
  onTestFinished(bench.close)
  const oauth = {
    grant: 'clientCredentials',
    tokenUrl: server.tokenUrl,
    clientId: OAUTH_CLIENT.id,
    clientSecret: { secret: 'CLIENT' },
    hosts: [hostOf(server.apiUrl)],
    ...changes,
  }
  const explore = (work, step = {}) =>
    bench.toolbox.explore(
      { project: {}, projectId: 'p' },
      { signal: new AbortController().signal, oauth, ...step },
      work,
    )
  const get = (request = {}, step = {}) =>
    explore(async (use) => (await use.fetch(new URL(server.apiUrl), request)).text(), step)
  return { secret, oauth, explore, get }
}

describe('client credentials', () => {
  it.each(['body', 'basic'])('get one token for parallel calls, and mask it (%s)', async (clientAuthentication) => {
    const { get } = setUp({ clientAuthentication, scopes: ['orders'] })
    expect(await Promise.all([get(), get(), get()])).toEqual(Array(3).fill('baton with [OAuth token]'))
    expect(server.grants).toEqual(['client_credentials'])
  })

  it('are used again shortly before the token expires, and not earlier', async () => {
    const { get } = setUp()
    await get()
    passSeconds(3500)
    await get()
    expect(server.grants).toHaveLength(1)
    passSeconds(60)
    await get()
    expect(server.grants).toHaveLength(2)
  })

  it('are used again once after a 401', async () => {
    const { get } = setUp()
    await get()
    server.refused.add(server.tokens[0])
    expect(await Promise.all([get(), get()])).toEqual(Array(2).fill('baton with [OAuth token]'))
    expect(server.grants).toHaveLength(2)

    let requests = 0
    const stubborn = await listen((_request, response) => response.writeHead(401).end(`No. ${++requests}`))
    onTestFinished(stubborn.close)
    const { explore } = setUp({ hosts: ['127.0.0.1'] })
    expect(await explore(async (use) => (await use.fetch(new URL(stubborn.origin))).text())).toBe('No. 2')
  })

  it('send a token only where the client secret may go, even one that is kept', async () => {
    const { get, secret } = setUp()
    await get()
    secret.hosts = [hostOf(server.tokenUrl)]
    await expect(get()).rejects.toThrow('An OAuth token goes only where its client secret may go.')
    Object.assign(secret, { value: 'a-made-up-value', hosts: ['127.0.0.1'] })
    await expect(get()).rejects.toThrow(/invalid_client.*Check the client ID/)
  })

  it("leave alone other hosts, a request's own credentials, and a key under a delegation", async () => {
    const report = {}
    expect(await setUp({ hosts: ['api.example.com'] }).get({}, { report })).toBe('Nobody')
    expect(report.log.at(-1).text).toContain('is not one of its hosts')
    const { get } = setUp()
    const withKey = { headers: { 'x-key': { secret: 'CLIENT' } } }
    expect(await get({ headers: { Authorization: 'Bearer mine' } })).toBe('Nobody')
    expect(await get(withKey, { inheritsOAuth: true })).toBe('Nobody')
    expect(server.grants).toEqual([])
    expect(await get(withKey)).toContain('baton')
  })

  it('name the cause when the Token URL is not one', async () => {
    await expect(setUp({ tokenUrl: server.apiUrl }).get()).rejects.toThrow(
      'gave no token: it answered with status 401 and no access token. Check the Token URL.',
    )
  })

  it("serve an SDK's fetch, under the tool's headers", async () => {
    const echo = await listen(({ headers }, response) =>
      response.end(`${headers.authorization}, ${headers.a}${headers.b}`),
    )
    onTestFinished(echo.close)
    const answer = await setUp({ hosts: ['127.0.0.1'] }).explore(async (use) => {
      const response = await use.asFetch({ A: 'tool' })(echo.origin, {
        method: 'POST',
        headers: { a: 'x', b: '!' },
        body: '{}',
      })
      return response.text()
    })
    expect(answer).toBe('Bearer [OAuth token], tool!')
  })
})

describe('an authorization code', () => {
  async function connect(scopes = ['openid', 'offline_access'], changeAnswer = {}) {
    const tokens = memoryTokens()
    const bench = setUp({ grant: 'authorizationCode', authorizeUrl: server.authorizeUrl, scopes }, { tokens })
    await bench.explore(async (use) => {
      const client = await openOAuthClient(use, bench.oauth)
      const { url, signIn } = await client.startSignIn('http://127.0.0.1/oauth/callback')
      const token = await client.finishSignIn(signIn, { ...(await server.allow(url)), ...changeAnswer })
      await tokens.update(tokenPlace('p', bench.oauth), async () => token)
    })
    return bench
  }

  it('spends each rotating refresh token once', async () => {
    const { get } = await connect()
    for (const _round of [1, 2]) {
      server.refused.add(server.tokens.at(-2))
      expect(await Promise.all([get(), get(), get()])).toEqual(Array(3).fill('ada with [OAuth token]'))
    }
    expect(server.grants).toEqual(['authorization_code', 'refresh_token', 'refresh_token'])
  })

  it('keeps the new refresh token when the call is cancelled in mid-refresh', async () => {
    const { get } = await connect()
    const stop = new AbortController()
    server.refused.add(server.tokens[0])
    server.provider.once('grant.success', () => stop.abort(new Error('Cancelled')))
    await expect(get({}, { signal: stop.signal })).rejects.toThrow('Cancelled')
    expect(await get()).toContain('ada')
    expect(server.grants).toHaveLength(2)
  })

  it('gives no token to settings whose hosts were edited', async () => {
    const { get, oauth } = await connect()
    await expect(get({ oauth: { ...oauth, hosts: ['127.0.0.1'] } })).rejects.toThrow('press Connect')
  })

  it('asks to connect again once the grant is revoked, or has run out', async () => {
    const revoked = await connect()
    await (await server.provider.RefreshToken.find(server.tokens[1])).destroy()
    server.refused.add(server.tokens[0])
    await expect(revoked.get()).rejects.toMatchObject({ code: 'oauth-not-connected' })
    const brief = await connect(['openid'])
    passSeconds(3601)
    await expect(brief.get()).rejects.toMatchObject({ code: 'oauth-not-connected' })
  })

  it('is not sent on if another server issued it', async () => {
    await expect(connect(['openid'], { iss: 'https://id.example.com' })).rejects.toThrow(
      'answered by https://id.example.com',
    )
    expect(server.grants).toEqual([])
  })

  it('needs a server', async () => {
    await expect(setUp({ grant: 'authorizationCode' }).get()).rejects.toThrow('baton serve')
  })
})
