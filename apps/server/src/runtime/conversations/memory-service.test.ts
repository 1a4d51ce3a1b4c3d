import { expect, it, vi } from 'vitest'
import { hang } from '../../testing/scripts.ts'
import { onEachDatabase, setUpTestServer } from '../../testing/test-server.ts'

onEachDatabase((kind) => {
  const baton = setUpTestServer(kind)
  const isSummary = ({ system }) => system.startsWith('Summarize')
  const summarize = ({ lastMessage }) => `[${lastMessage.content.match(/fact\d/g).join(' ')}]`
  const recite = ({ body }) => String(body.messages.flatMap(({ content }) => content.match(/\[.*\]|fact\d/g) ?? []))

  async function conversation(summarizer = summarize) {
    const heard = []
    baton.script = (request) => {
      if (isSummary(request)) return summarizer(request)
      heard.push(recite(request))
      return 'OK'
    }
    const project = await baton.createProject({ agents: { owl: { memory: { turns: 1, overflow: 'summarize' } } } })
    const say = async (...messages) => {
      const runs = []
      for (const message of messages) runs.push(await baton.run(project, message, { conversationId: 'c' }))
      return runs.at(-1)
    }
    return { project, say, heard }
  }

  it('folds the turns past the window into a summary, each of them once', async () => {
    const { say, heard } = await conversation()
    const { id: runId } = await say('fact1', 'fact2', 'fact3', 'fact4')
    expect(heard).toEqual(['fact1', 'fact1,fact2', '[fact1],fact2,fact3', '[fact1 fact2],fact3,fact4'])
    expect(await baton.trpc.conversations.memory.query({ runId })).toMatchObject([
      { agent: 'owl', summary: '[fact1 fact2]', turns: [[{ text: 'fact4' }, { text: 'OK' }]], olderTurns: 3 },
    ])
  })

  it('answers though a summary fails, and catches up with the next', async () => {
    let fails = true
    const { say, heard } = await conversation((request) => (fails ? { status: 400 } : summarize(request)))
    expect((await say('fact1', 'fact2', 'fact3')).status).toBe('completed')
    fails = false
    await say('fact4')
    expect(heard.at(-1)).toBe('[fact1 fact2],fact3,fact4')
  })

  it('shows a model nothing of a deleted memory, its summary included', async () => {
    const { say, heard } = await conversation()
    const { id: runId } = await say('fact1', 'fact2', 'fact3')
    await baton.trpc.conversations.forget.mutate({ runId, agentId: 'owl' })
    expect(await baton.trpc.conversations.memory.query({ runId })).toEqual([])
    await say('fact4', 'fact5', 'fact6')
    expect(heard.slice(3)).toEqual(['fact4', 'fact4,fact5', '[fact4],fact5,fact6'])
  })

  it('deletes a conversation with its runs, but not while one is at work', async () => {
    const { project } = await conversation()
    baton.script = hang
    const { id: runId } = await baton.run(project, 'Hi', { wait: false })
    await vi.waitUntil(() => baton.model.requests.length === 1, 20_000)
    await expect(baton.trpc.conversations.delete.mutate({ runId })).rejects.toThrow('has not ended')

    await baton.send('POST', `/api/v1/runs/${runId}/cancel`)
    await baton.trpc.conversations.delete.mutate({ runId })
    expect((await baton.send('GET', `/api/v1/runs/${runId}`)).status).toBe(404)
  })
})
