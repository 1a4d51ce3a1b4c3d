import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest'
import {
  OAUTH_CLIENT,
  startOAuthServer,
  toolThatGets,
} from '../../../../../packages/adapters/src/testing/oauth-server.ts'
import { databaseContents } from '../../testing/database-contents.ts'
import { byRole, delegating } from '../../testing/scripts.ts'
import { setUpTestServer, startOnStorage } from '../../testing/test-server.ts'

// The browser test runs on the embedded database.
const onPostgres = Boolean(process.env.TEST_DATABASE_URL)
const baton = setUpTestServer(onPostgres ? 'postgres' : 'embedded')
const redirectUrl = 'http://127.0.0.1/oauth/callback'

let service: Awaited<ReturnType<typeof startOAuthServer>>
beforeAll(async () => {
  service = await startOAuthServer(redirectUrl)
  await baton.trpc.secrets.set.mutate({ name: 'CLIENT', value: OAUTH_CLIENT.secret, hosts: ['127.0.0.1'] })
})
beforeEach(() => void Object.assign(service, { grants: [], tokens: [] }))
afterAll(() => service.close())

/** A project whose `top` delegates with OAuth to `clerk`, whose tool has no credentials. */
async function setUp() {
  const { authorizeUrl, tokenUrl, apiUrl } = service
  const settings = {
    ...{ grant: 'authorizationCode', authorizeUrl, tokenUrl, scopes: ['openid', 'offline_access'] },
    ...{ clientId: OAUTH_CLIENT.id, clientSecret: { secret: 'CLIENT' }, hosts: [new URL(apiUrl).host] },
  }
  const tools = {
    ask: { kind: 'agent', agent: 'clerk', oauth: settings },
    own: { ...toolThatGets(apiUrl), oauth: settings },
  }
  const name = await baton.createProject({
    agents: { top: { tools }, clerk: { tools: { get: toolThatGets(apiUrl) } } },
  })
  const { id: projectId, document } = await baton.trpc.projects.get.query({ name })
  const target = { projectId, settings }
  const signIn = async () => service.allow((await baton.trpc.oauth.connect.mutate({ ...target, redirectUrl })).url)
  const test = (server) =>
    server.trpc.tools.test.mutate({
      projectId,
      document,
      owner: { section: 'agents', name: 'top' },
      name: 'own',
      arguments: {},
    })
  return { name, target, signIn, test }
}

it("signs in a sub-agent's tool from Connect to Disconnect, and shows the token nowhere", async () => {
  const { name, target, signIn, test } = await setUp()
  const { oauth } = baton.trpc
  const answer = await signIn()
  await oauth.finish.mutate(answer)
  await expect(oauth.finish.mutate(answer)).rejects.toThrow('expired or was already used')
  expect(await oauth.status.query(target)).toEqual({ isConnected: true })
  expect(await oauth.status.query((await setUp()).target)).toEqual({ isConnected: false })

  service.refused.add(service.tokens[0])
  baton.script = byRole({ top: delegating(['ask', 'x']), clerk: delegating(['get', 'x']) })
  expect((await baton.run(name, 'Go')).output).toBe('ada with [OAuth token]')
  if (onPostgres) {
    const stored = JSON.stringify(await databaseContents(baton.storage))
    for (const token of service.tokens) expect(stored).not.toContain(token)
  }

  await oauth.disconnect.mutate(target)
  expect((await test(baton)).error.message).toContain('press Connect')
})

it.runIf(onPostgres)('spends a refresh token once when two servers need a new token', async () => {
  const { signIn, test } = await setUp()
  const other = await startOnStorage(baton.storage, () => 'OK')
  await other.trpc.oauth.finish.mutate(await signIn())
  for (const _round of [1, 2, 3]) {
    service.refused.add(service.tokens.at(-2))
    const spans = await Promise.all([baton, other, baton, other].map(test))
    expect(spans.map(({ output }) => output)).toEqual(Array(4).fill('ada with [OAuth token]'))
  }
  expect(service.grants).toEqual(['authorization_code', ...Array(3).fill('refresh_token')])
})

it('names each setting that is missing, before Connect and before a run', async () => {
  const { target } = await setUp()
  const settings = { grant: 'authorizationCode', authorizeUrl: 'javascript:alert(1)', tokenUrl: '', clientId: ' ' }
  await expect(baton.trpc.oauth.connect.mutate({ ...target, settings, redirectUrl })).rejects.toThrow(
    /authorizeUrl: Enter a full.*tokenUrl: Enter a full.*clientId: Enter.*hosts: Name/s,
  )
  const tools = { get: { ...toolThatGets(service.apiUrl), oauth: { ...settings, grant: 'clientCredentials' } } }
  await expect(baton.run(await baton.createProject({ agents: { top: { tools } } }), 'Go')).rejects.toThrow(
    'agents.top.tools.get.oauth.clientSecret: Client credentials need a client secret.',
  )
})
