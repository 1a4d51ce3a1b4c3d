import type { Script } from '@baton/adapters/testing'
import { pinnedFiles, type Run, type RunFile, runFileUrl } from '@baton/spec'
import { type ApiClient, example } from './api-client.ts'
import { ingested, storeFiles } from './knowledge-client.ts'
import { engineering, ORCHESTRATOR, RETURNS, SHIPPING, supportDesk } from './scripts.ts'

/** The secret key of every release fixture. */
export const SAMPLE_SECRET_KEY = 'release-fixture'

const ODD_TEXT = '👩🏽‍🚀 שלום \0 \uD800 \u2028 \r\n \\ " \''

/** Plays the agents of both example projects. */
export const sampleScript: Script = (request) =>
  [ORCHESTRATOR, RETURNS, SHIPPING].some((role) => request.system.startsWith(`Your role: ${role}`))
    ? supportDesk({ [SHIPPING]: '<think>It goes by post.</think>3-5 business days.' })(request)
    : engineering()(request)

async function attachmentsOf(baton: ApiClient, runId: string) {
  const [top] = await baton.trace(runId)
  const files = (top?.attributes.files ?? []) as RunFile[]
  return Promise.all(files.map(async (file) => (await baton.send('GET', runFileUrl(runId, file))).body))
}

/** What the API says of these projects and runs, and of the installation. */
export async function readSampleData(baton: ApiClient, names: string[], runIds: string[]) {
  const { trpc } = baton
  const readRun = async (runId: string) => ({
    run: await baton.getRun(runId),
    trace: await baton.trace(runId),
    attachments: await attachmentsOf(baton, runId),
    memory: await trpc.conversations.memory.query({ runId }),
  })
  const projects = await Promise.all(names.map((name) => trpc.projects.get.query({ name })))
  const bases = projects.flatMap(({ document }) => Object.values(document.knowledge ?? {}))
  const pinned = projects.flatMap(({ document }) => pinnedFiles(document))
  return {
    projects,
    files: await Promise.all(
      pinned.map(async ({ sha256 }) => (await baton.send('GET', `/api/v1/files/${sha256}`)).body),
    ),
    searches: await Promise.all(bases.map((base) => trpc.knowledge.search.mutate({ base, query: 'What is indexed?' }))),
    secrets: await trpc.secrets.list.query(),
    providers: (await trpc.providers.list.query()).filter(({ fromEnvironment }) => !fromEnvironment),
    limits: await trpc.grants.limits.query({ kind: 'provider' }),
    settings: await trpc.settings.get.query(),
    runs: await Promise.all(runIds.map(readRun)),
  }
}

/**
 * Fills a Baton whose default model plays `sampleScript` with a little of everything that it stores, and returns what
 * its API then says. The first run has memory, and the last waits for an approval.
 */
export async function createSampleData(baton: ApiClient, modelUrl: string) {
  const provider = { name: 'team', preset: 'compatible', baseUrl: modelUrl, model: 'small' } as const
  await baton.trpc.providers.save.mutate({ ...provider, apiKey: 'sample-api-key', create: true })
  const spare = { name: 'spare', preset: 'compatible', api: 'anthropic', baseUrl: modelUrl, model: 'large' } as const
  await baton.trpc.providers.save.mutate({ ...spare, create: true })
  await baton.trpc.providers.setFallbacks.mutate({ fallbacks: [{ provider: 'spare' }] })
  // The longest there is, so that a fixture's runs never come of age.
  await baton.trpc.settings.setRetention.mutate({ days: 36_500 })

  const desk = await baton.createProject(example('support-desk'))
  await baton.send('POST', `/api/v1/projects/${desk}/publish`)
  await baton.send('PUT', `/api/v1/projects/${desk}`, { ...example('support-desk'), name: desk, description: ODD_TEXT })

  await baton.send('PUT', '/api/v1/secrets/CRM_KEY', {
    value: 'sample-secret-value',
    hosts: ['crm.example.com'],
    projects: [desk],
  })
  const { id } = await baton.trpc.projects.get.query({ name: desk })
  await baton.trpc.grants.setLimit.mutate({ kind: 'provider', name: 'team', projectIds: [id] })
  const notes = {
    files: await storeFiles(baton, { 'Índices.md': `# Orders\n\nIt has an index on placed_at. ${ODD_TEXT}` }),
  }
  await ingested(baton, notes)
  const { agents, ...engineers } = example('engineering')
  const tools = {
    searchNotes: { kind: 'knowledge', knowledge: 'notes' },
    double: { kind: 'custom', code: 'export default ({ n }) => n * 2' },
  } as const
  const team = await baton.createProject({
    ...engineers,
    agents: {
      ...agents,
      librarian: {
        icon: 'book',
        color: 'teal',
        tools,
        toolChoice: 'required',
        model: { fallbacks: [{ provider: 'spare' }] },
      },
    },
    timeZone: 'Europe/Lisbon',
    knowledge: { notes },
    notes: { reminder: { text: ODD_TEXT } },
  })

  const runs: Run[] = [
    await baton.run(desk, `My boots are too small. ${ODD_TEXT}`, { draft: false, conversationId: ODD_TEXT }),
    await baton.run(team, 'Speed up the stock report.', {
      attachments: [{ name: 'Plan ü.txt', mediaType: 'text/plain', data: btoa('Seq Scan on stock') }],
    }),
    await baton.run(team, 'Speed up the orders report.'),
  ]
  await baton.send('POST', `/api/v1/runs/${runs[0]?.id}/feedback`, { rating: 'down', comment: ODD_TEXT })
  await baton.decide(runs[1]?.approvals[0]?.id ?? '', { decision: 'reject', reason: 'Not during the sale.' })
  return readSampleData(
    baton,
    [desk, team],
    runs.map(({ id }) => id),
  )
}
