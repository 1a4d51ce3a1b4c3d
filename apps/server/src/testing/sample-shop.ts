import { setTimeout } from 'node:timers/promises'
import type { Script } from '@baton/adapters/testing'
import { SignJWT } from 'jose'
import { FAULTS, wordingShop } from '../analysis/experiments/testing/wording-shop.ts'
import { type ApiClient, example } from './api-client.ts'
import { calling } from './scripts.ts'

const TOKEN_SECRET = 'the secret with which the sample shop signs its tokens'

/** Plays the online shop's assistant. */
export const shopAssistant: Script = ({ lastMessage: { role, content } }) => {
  if (role === 'tool') return 'Noted.'
  return content?.includes('person')
    ? calling(['askForPerson', { summary: 'They want a person.' }])
    : calling(['remember', { fact: 'Wears size M.' }])
}

const idOf = async ({ trpc }: ApiClient, name: string) => (await trpc.projects.get.query({ name })).id

async function until(holds: () => Promise<boolean>): Promise<void> {
  while (!(await holds())) await setTimeout(100)
}

/** A signed-in customer gives a card number, is remembered, and talks to a person. */
async function serveCustomer(baton: ApiClient): Promise<string> {
  const chat = { kind: 'chat', agent: 'shopAssistant', path: '/shop', access: 'token' } as const
  const triggers = { websiteChat: { ...chat, tokenSecret: { secret: 'SHOP_TOKENS' } } }
  const name = await baton.createProject({ ...example('online-shop'), triggers })
  await baton.send('PUT', '/api/v1/secrets/SHOP_TOKENS', {
    value: TOKEN_SECRET,
    hosts: ['token-secret.invalid'],
    projects: [name],
  })
  await baton.expectOk('POST', `/api/v1/projects/${name}/publish`)
  const token = await new SignJWT({ sub: 'c-17', email: 'customer@example.com' })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime('10m')
    .sign(Buffer.from(TOKEN_SECRET))
  for (const message of ['I wear size M, and paid with 4242 4242 4242 4242.', 'I want a person.']) {
    await baton.expectOk(
      'POST',
      `/p/${name}/shop/chat`,
      { sessionId: 's1', message },
      { authorization: `Bearer ${token}` },
    )
  }
  const projectId = await idOf(baton, name)
  const { conversations } = await baton.trpc.transcripts.list.query({ projectId })
  const held = { projectId, conversationId: conversations[0]?.id ?? '' }
  await baton.trpc.takeovers.take.mutate(held)
  await baton.trpc.takeovers.reply.mutate({ ...held, text: 'A new jacket is on its way.', key: 'reply' })
  await baton.trpc.takeovers.handBack.mutate(held)
  return name
}

/** A team's tests are run, its wording is searched, and it is compared with its first version. */
async function experiment(baton: ApiClient): Promise<string> {
  const { tests, improve, comparisons } = baton.trpc
  const name = await baton.createProject(wordingShop(FAULTS.vague))
  const projectId = await idOf(baton, name)
  await baton.expectOk('POST', `/api/v1/projects/${name}/publish`)
  const suiteId = await tests.start.mutate({ projectId })
  await until(async () => (await tests.suite.query({ projectId, suiteId }))?.status !== 'running')
  await improve.start.mutate({ projectId, budget: 300, seed: 1 })
  await until(async () => !(await improve.list.query({ projectId }))[0]?.doing)
  await baton.expectOk('PUT', `/api/v1/projects/${name}`, { ...wordingShop(), name })
  const comparisonId = await comparisons.start.mutate({
    projectId,
    request: { on: 'tests', sides: [{ version: 1 }, { version: null }], reuse: true },
  })
  await until(async () => (await comparisons.report.query({ projectId, comparisonId }))?.status !== 'running')
  return name
}

/** What the API says of the shop's customer, and of the team's experiments. */
export async function readSampleShop(baton: ApiClient, names: { shop: string; team: string }) {
  const { transcripts, facts, tests, improve, comparisons } = baton.trpc
  const [shop, team] = [{ projectId: await idOf(baton, names.shop) }, { projectId: await idOf(baton, names.team) }]
  const [conversation] = (await transcripts.list.query(shop)).conversations
  const [comparison] = await comparisons.list.query(team)
  return {
    names,
    conversation,
    transcript: await transcripts.page.query({ ...shop, conversationId: conversation?.id ?? '' }),
    facts: await facts.list.query({ ...shop, customerId: conversation?.customer?.id }),
    suites: await tests.history.query(team),
    searches: await improve.list.query(team),
    comparison: await comparisons.report.query({ ...team, comparisonId: comparison?.id ?? 0 }),
  }
}

/** Adds a customer and experiments to a Baton whose default model plays `shopAssistant` and `wordingScript`. */
export const createSampleShop = async (baton: ApiClient) =>
  readSampleShop(baton, { shop: await serveCustomer(baton), team: await experiment(baton) })
