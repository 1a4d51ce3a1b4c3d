import { serveEverything } from '@baton/adapters/testing'
import { expect, it, onTestFinished } from 'vitest'
import { setUpTestServer } from './testing/test-server.ts'

const baton = setUpTestServer('embedded')

it("keeps one MCP session through a conversation's runs, and opens another for the next conversation", async () => {
  const http = await serveEverything()
  onTestFinished(http.close)
  const sessions = []
  http.intercept = ({ headers }) => void ('idempotency-key' in headers && sessions.push(headers['mcp-session-id']))
  baton.script = ({ lastMessage }) =>
    lastMessage.role === 'tool' ? lastMessage.content : { toolCalls: [{ name: 'echo', arguments: { message: 'Hi' } }] }
  const name = await baton.createProject({ agents: { desk: { tools: { remote: { kind: 'mcp', url: http.url } } } } })
  for (const conversationId of ['ada', 'bob', 'ada']) await baton.run(name, 'Go', { conversationId })
  expect(sessions.map((id) => sessions.indexOf(id))).toEqual([0, 1, 0])
})
