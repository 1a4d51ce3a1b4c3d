import { ROOT_SPAN_ID } from '@baton/spec'
import { expect, it } from 'vitest'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer()

const projectIdOf = async (name) => (await baton.trpc.projects.get.query({ name })).id

it('shows a question that is asked again after the turns before it, with the variables as they were', async () => {
  baton.script = ({ system }) => system.split('\n').at(-1)
  const desk = { memory: {}, instructions: 'Tier {{ vars.tier }}' }
  const project = await baton.createProject({ variables: { tier: { type: 'string' } }, agents: { desk } })
  const projectId = await projectIdOf(project)
  const first = await baton.run(project, 'One', { conversationId: 'c', variables: { tier: 'gold' } })
  const second = await baton.run(project, 'Two', { conversationId: 'c' })
  await baton.run(project, 'Three', { conversationId: 'c' })
  const askAgain = async ({ id }) =>
    (await baton.send('POST', `/api/v1/runs/${id}/fork`, { spanId: ROOT_SPAN_ID })).body
  const threadOf = async ({ conversationId }) =>
    (await baton.trpc.conversations.runs.query({ projectId, conversationId })).map((run) => [run.id, run.earlierRunId])

  const again = await askAgain(second)
  const onceMore = await askAgain(again)
  expect(onceMore.output).toBe('Tier gold')
  const { messages } = baton.model.requests.at(-1).body
  expect(messages.slice(1).map(({ content }) => content)).toEqual(['One', 'Tier gold', 'Two'])
  expect(await threadOf(onceMore)).toEqual([
    [first.id, undefined],
    [onceMore.id, again.id],
  ])

  await baton.trpc.conversations.delete.mutate({ runId: first.id })
  expect(await threadOf(again)).toEqual([[again.id, undefined]])
})
