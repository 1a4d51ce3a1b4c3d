import { valueAt } from '@baton/spec'
import { mergeDocuments } from '@baton/spec/merge'
import { expect, it, vi } from 'vitest'
import { gate, hang } from '../../testing/scripts.ts'
import { setUpTestServer } from '../../testing/test-server.ts'
import { FAULTS, WRITER, wordingScript, wordingShop, writer } from './testing/wording-shop.ts'

const baton = setUpTestServer()

async function create(faults: Parameters<typeof wordingShop>[0]) {
  const name = await baton.createProject(wordingShop(faults))
  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  const latest = async () => (await baton.trpc.improve.list.query({ projectId }))[0]
  return {
    name,
    projectId,
    start: (request = {}) => baton.trpc.improve.start.mutate({ projectId, budget: 300, seed: 1, ...request }),
    ended: () => vi.waitUntil(() => latest().then((search) => !search?.doing && search), 60_000),
  }
}

/** Resolves once the second rewrite has been asked for, which gets no answer. */
function hangAtSecondRewrite(): Promise<void> {
  const reached = gate()
  baton.script = wordingScript({
    [WRITER]: (request) => {
      if (baton.requestsOf(WRITER).length !== 2) return writer(request)
      reached.open()
      return hang(request)
    },
  })
  return reached.opened
}

it('goes on after a restart with what is left of its budget, and offers its result as a proposal', async () => {
  const { name, projectId, start, ended } = await create({ ...FAULTS.vague, ...FAULTS.noId })
  const reached = hangAtSecondRewrite()
  const id = await start()
  await reached
  await expect(start()).rejects.toThrow('at work on this project already')
  const before = baton.model.requests.length
  await baton.stop()
  await baton.start()
  const { spent, result, candidates } = await ended()
  expect(spent).toBe(baton.model.requests.length)
  expect(baton.model.requests[before]?.system).toContain(WRITER)
  expect([candidates.length, result?.heldOut?.passed]).toEqual([2, { before: 2, after: 6 }])
  expect(JSON.stringify(baton.model.requests.map(({ body }) => body))).not.toContain('REALLY PAID')

  const { document } = await baton.trpc.projects.get.query({ name })
  expect(document.agents).toEqual(wordingShop({ ...FAULTS.vague, ...FAULTS.noId }).agents)
  await baton.trpc.improve.propose.mutate({ projectId, id })
  await baton.trpc.improve.propose.mutate({ projectId, id })
  const { proposal } = await baton.trpc.copilot.get.query({ projectId })
  if (!proposal) throw new Error('There is no proposal.')
  expect(proposal.figures).toEqual({ text: result?.summary, isCurrent: true })
  const merged = mergeDocuments(proposal.base, proposal.document, { ...document, description: 'Edited since' }).document
  expect(merged.description).toBe('Edited since')
  expect(valueAt(merged, ['agents', 'desk', 'tools', 'askShipping', 'description'])).toContain('parcel')
})

it.each([
  [false, 1],
  [true, 0],
])('is stopped, with now: %s, and then offers %i changes', async (now, count) => {
  const { projectId, start, ended } = await create({ ...FAULTS.vague, ...FAULTS.noId })
  const reached = hangAtSecondRewrite()
  const id = await start()
  await reached
  await baton.trpc.improve.stop.mutate({ projectId, id, now })
  const { result, ending } = await ended()
  expect([ending, result?.edits.length]).toEqual(['It was stopped.', count])
  await baton.requestsOf(WRITER)[1]?.aborted
})

it('prices what a cheaper model saves, and says why a search has failed', async () => {
  const { projectId, start, ended } = await create({})
  const models = [
    { model: 'scripted', input: 10, output: 10 },
    { model: 'small', input: 1, output: 1 },
  ]
  await baton.trpc.settings.setPrices.mutate({ currency: 'USD', models })
  baton.script = wordingScript()
  await start({ cheaper: { name: 'small' } })
  expect((await ended()).result?.summary).toMatch(/^6 of 6 held-out.* The team costs \d\d% less\.$/)

  const id = await start({ budget: 2 })
  expect(await ended()).toMatchObject({ spent: 2, failure: expect.stringContaining('does not pay for 4 cases') })
  await expect(baton.trpc.improve.propose.mutate({ projectId, id })).rejects.toThrow('no change to offer')
})
