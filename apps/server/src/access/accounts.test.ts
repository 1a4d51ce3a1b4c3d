import { listen } from '@baton/adapters/testing'
import type { Project, Run } from '@baton/spec'
import { afterAll, describe, expect, it, onTestFinished } from 'vitest'
import { OAUTH_CLIENT, startOAuthServer } from '../../../../packages/adapters/src/testing/oauth-server.ts'
import { cookiesIn, PASSWORD, setUpAccountsServer, tokenIn } from '../testing/accounts.ts'
import { ApiClient } from '../testing/api-client.ts'
import { callingOnce } from '../testing/scripts.ts'
import { walkRoutes } from '../testing/walk-routes.ts'

let idp: Awaited<ReturnType<typeof startOAuthServer>>

const baton = setUpAccountsServer('embedded', async ({ url }) => {
  idp = await startOAuthServer(`${url}/api/auth/callback/oidc`)
  const client = { BATON_OIDC_CLIENT_ID: OAUTH_CLIENT.id, BATON_OIDC_CLIENT_SECRET: OAUTH_CLIENT.secret }
  return { BATON_OIDC_ISSUER: idp.provider.issuer, ...client }
})
afterAll(() => idp.close())

const signIn = (email: string, password = PASSWORD, headers = {}) =>
  baton.stranger.send('POST', '/trpc/session.signIn', { email, password }, headers)

const whoIs = async (client: ApiClient) => (await client.trpc.session.get.query())?.user?.email

const desk = (approval: object = {}): Partial<Project> => ({
  agents: { desk: { tools: { refund: { kind: 'custom', code: 'export default () => "done"', approval } } } },
  triggers: { chat: { kind: 'chat', agent: 'desk', path: '/desk', approvers: 'caller' } },
})

async function waitingRun(project: string) {
  baton.script = callingOnce(['refund', {}])
  const run = await baton.run(project, 'A refund, please')
  return { runId: run.id, approvalId: run.approvals[0]?.id ?? '' }
}

it('lets each actor through exactly the procedures and routes that are meant for it', async () => {
  await walkRoutes(baton, desk(), waitingRun)
}, 240_000)

describe('joining', () => {
  it('takes each link once, and has no other way in', async () => {
    await expect(baton.redeem(baton.notice, 'Eve', 'eve@example.com')).rejects.toThrow('first admin already')
    const { id, path: replaced } = await baton.trpc.people.invite.mutate({ email: ' Grace@Example.com\n' })
    const { path } = await baton.trpc.people.issueLink.mutate({ userId: id })
    await expect(baton.redeem(replaced, 'Grace')).rejects.toThrow('link-expired')
    const tries = await Promise.allSettled([1, 2].map(() => baton.redeem(path, 'Grace', 'other@example.com')))
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected'])
    expect((await signIn('GRACE@example.com ')).status).toBe(200)
    const signUp = { name: 'Eve', email: 'eve@example.com', password: PASSWORD }
    expect((await baton.stranger.send('POST', '/api/auth/sign-up/email', signUp)).status).toBe(404)
  })

  it('keeps a link whose password was too short', async () => {
    const token = tokenIn((await baton.trpc.people.invite.mutate({ email: 'short@example.com' })).path)
    const { session } = baton.stranger.trpc
    await expect(session.redeemLink.mutate({ token, name: 'S', password: 'short' })).rejects.toThrow('at least 10')
    expect(await session.readLink.mutate({ token })).toMatchObject({ kind: 'invitation' })
  })

  it('lets the OIDC provider sign in only an invited address that it has verified', async () => {
    async function throughProvider(claims: object) {
      idp.claims = { email: 'ada@example.com', name: 'Ada', ...claims }
      const started = await baton.stranger.send<{ result: { data: { url: string } } }>(
        'POST',
        '/trpc/session.startOidc',
        { path: '/settings' },
      )
      const query = new URLSearchParams(await idp.allow(started.body.result.data.url))
      const { headers } = await fetch(`${baton.url}/api/auth/callback/oidc?${query}`, {
        headers: { cookie: cookiesIn(started.headers) },
        redirect: 'manual',
      })
      return [
        headers.get('location')?.replace(baton.url, ''),
        await whoIs(new ApiClient(baton.url, { cookie: cookiesIn(headers) })),
      ]
    }
    expect(await throughProvider({ email_verified: true })).toEqual(['/settings?error=signup_disabled', undefined])
    const { path } = await baton.trpc.people.invite.mutate({ email: 'ada@example.com' })
    expect(await throughProvider({ email_verified: false })).toEqual(['/settings?error=account_not_linked', undefined])
    expect(await throughProvider({ email_verified: true })).toEqual(['/settings', 'ada@example.com'])
    expect(await baton.trpc.people.list.query()).toContainEqual(
      expect.objectContaining({ name: 'Ada', hasJoined: true }),
    )
    await expect(baton.redeem(path, 'Ada')).rejects.toThrow('link-expired')
  })
})

describe('a session', () => {
  it('ends with a reset, a change of password elsewhere, signing out, and removal', async () => {
    const person = await baton.person()
    const { path } = await baton.trpc.people.issueLink.mutate({ userId: person.id })
    const reset = await baton.redeem(path, 'Someone')
    expect([await whoIs(person), await whoIs(reset)]).toEqual([undefined, person.email])

    const open = async (password: string) =>
      new ApiClient(baton.url, { cookie: cookiesIn((await signIn(person.email, password)).headers) })
    await (await open(PASSWORD)).trpc.session.changePassword.mutate({
      currentPassword: PASSWORD,
      newPassword: 'another password',
    })
    const [leaving, staying] = [await open('another password'), await open('another password')]
    await leaving.trpc.session.signOut.mutate()
    expect(await Promise.all([reset, leaving, staying].map(whoIs))).toEqual([undefined, undefined, person.email])
    await baton.trpc.people.remove.mutate({ userId: person.id })
    expect(await whoIs(staying)).toBeUndefined()
  })

  it('is of no use to a page of another origin', async () => {
    const { headers } = await signIn('admin@example.com', PASSWORD, { origin: baton.url })
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/)
    for (const origin of ['http://127.0.0.1:1', 'null']) {
      expect((await baton.send('POST', '/trpc/people.invite', { email: 'e@example.com' }, { origin })).status).toBe(403)
      expect((await baton.send('DELETE', '/api/v1/secrets/any', undefined, { origin })).status).toBe(403)
      expect((await signIn('admin@example.com', PASSWORD, { origin })).status).toBe(403)
    }
  })

  it('is refused after ten wrong passwords, even if they come at once, and by the next process too', async () => {
    const { email } = await baton.person()
    const answers = await Promise.all(Array.from({ length: 12 }, () => signIn(email, 'not the password')))
    expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(400), 429, 429])
    await baton.stop()
    await baton.start()
    await expect.poll(() => signIn(email).then(({ status }) => status, String)).toBe(429)
  })
})

it('cuts the stream of someone who has left the project', async () => {
  const project = await baton.createProject(desk())
  const viewer = await baton.member(project, 'viewer')
  const { runId } = await waitingRun(project)
  const projectId = await baton.idOf(project)
  const follow = async () => {
    for await (const { type } of viewer.events(runId)) {
      if (type === 'run.waiting') await baton.trpc.members.set.mutate({ projectId, userId: viewer.id, role: null })
    }
  }
  await expect(follow()).rejects.toThrow('terminated')
})

it('keeps its last admin', async () => {
  const userId = (await baton.trpc.session.get.query())?.user?.id ?? ''
  await baton.trpc.people.invite.mutate({ email: 'never-came@example.com', isAdmin: true })
  await expect(baton.trpc.people.remove.mutate({ userId })).rejects.toThrow('only admin')
  await expect(baton.trpc.people.setAdmin.mutate({ userId, isAdmin: false })).rejects.toThrow('only admin')
})

it('lists only what each may see, and lets only the named approver decide', async () => {
  const named = await baton.person('Named')
  const project = await baton.createProject(desk({ approvers: [named.email.toUpperCase()] }))
  const projectId = await baton.idOf(project)
  await baton.trpc.members.set.mutate({ projectId, userId: named.id, role: 'approver' })
  await baton.trpc.projects.publish.mutate({ id: projectId })
  await waitingRun(await baton.createProject(desk()))
  const [other, outsider, key] = [
    await baton.member(project, 'approver'),
    await baton.person(),
    await baton.key(project),
  ]

  // The trigger asks its caller, but this tool has approvers of its own.
  expect((await key.send('POST', `/p/${project}/desk/chat`, { sessionId: 's', message: 'Refund' })).status).toBe(202)
  const seenBy = async ({ trpc }: ApiClient) => [
    (await trpc.projects.list.query()).map(({ name }) => name),
    (await trpc.approvals.list.query({ state: 'waiting' })).items.map((item) => item.project),
    await trpc.approvals.count.query(),
    Object.keys(await trpc.insights.activity.query()),
  ]
  expect(await seenBy(named)).toEqual([[project], [project], 1, [projectId]])
  expect(await seenBy(outsider)).toEqual([[], [], 0, []])

  const approvalId = (await named.trpc.approvals.list.query({ state: 'waiting' })).items[0]?.approval.approvalId ?? ''
  for (const client of [other, baton, await baton.key(project, 'approve')]) {
    await expect(client.decide(approvalId)).rejects.toThrow(/403.*Only .* can decide/)
  }
  const decisions = { [approvalId]: { decision: 'APPROVE' } }
  expect((await key.send('POST', `/p/${project}/desk/decision`, { sessionId: 's', decisions })).status).toBe(403)
  expect(await named.decide(approvalId)).toMatchObject<Partial<Run>>({ status: 'completed' })
  const by = `Named (${named.email})`
  expect((await named.trpc.approvals.get.query({ approvalId })).approval.decision?.by).toBe(by)

  await baton.trpc.keys.revoke.mutate({ projectId, id: key.id })
  expect((await key.send('POST', `/p/${project}/desk/chat`, { sessionId: 's', message: 'Hi' })).status).toBe(401)
  expect(JSON.stringify(await baton.trpc.keys.list.query({ projectId }))).not.toContain(key.key)
  const { document, revision } = await baton.trpc.projects.get.query({ id: projectId })
  await baton.trpc.projects.save.mutate({
    id: projectId,
    basedOn: revision,
    document: { ...document, name: `${project}-2` },
  })
  await baton.trpc.projects.delete.mutate({ id: projectId })
  const { items } = await baton.trpc.audit.list.query({ projectId })
  expect(items.map(({ action }) => action).reverse()).toEqual([
    'project.created',
    'member.set',
    'version.published',
    'member.set',
    'key.created',
    'key.created',
    'approval.approved',
    'key.revoked',
    'project.renamed',
    'project.deleted',
  ])
  expect(items[3]).toMatchObject({ actor: by, project, subject: 'refund' })
})

it('lets a builder make projects and change only their own secrets, and logs no value', async () => {
  const { trpc } = await baton.member(await baton.createProject({}), 'builder')
  await trpc.projects.create.mutate({ document: { format: 1, name: 'mine' } })
  expect((await trpc.projects.get.query({ name: 'mine' })).revision).toBe(1)

  const secret = { value: 'a-value-to-hide', hosts: ['api.example.com'] }
  await baton.trpc.secrets.set.mutate({ name: 'shared', ...secret })
  await expect(trpc.secrets.set.mutate({ name: 'shared', ...secret })).rejects.toThrow('Someone else added')
  await expect(trpc.secrets.delete.mutate({ name: 'shared' })).rejects.toThrow('Someone else added')
  for (const _ of [1, 2]) await trpc.secrets.set.mutate({ name: 'own', ...secret })
  await trpc.secrets.delete.mutate({ name: 'own' })
  const provider = { name: 'other', preset: 'compatible', baseUrl: baton.model.url, model: 'scripted' } as const
  await baton.trpc.providers.save.mutate({ ...provider, apiKey: secret.value, create: true })

  const { items } = await baton.trpc.audit.list.query({ nouns: ['secret', 'provider'] })
  expect(items.slice(0, 4).map(({ action, subject }) => `${action} ${subject}`)).toEqual([
    'provider.saved other',
    'secret.deleted own',
    'secret.replaced own',
    'secret.added own',
  ])
  expect(JSON.stringify(items)).not.toContain(secret.value)
})

it('keeps sessions and keys over a restart, refuses unlisted private addresses, and prints a reset link', async () => {
  const project = await baton.createProject({})
  const key = await baton.key(project, 'build')
  await baton.stop()
  await baton.start({ BATON_ALLOW_PRIVATE: '', BATON_RESET_PASSWORD: 'Admin@example.com' })
  expect((await key.send('GET', `/api/v1/projects/${project}`)).status).toBe(200)

  let requests = 0
  const target = await listen((_request, response) => response.end(String(++requests)))
  onTestFinished(() => target.close())
  const fetching = { projectId: await baton.idOf(project), document: { format: 1, name: project }, url: target.origin }
  await expect(baton.trpc.connections.fetchDescription.mutate(fetching)).rejects.toThrow('BATON_ALLOW_PRIVATE')
  expect(requests).toBe(0)
  expect(await whoIs(await baton.redeem(baton.notice, 'Admin'))).toBe('admin@example.com')
}, 120_000)
