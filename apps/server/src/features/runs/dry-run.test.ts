import { expect, it, onTestFinished } from 'vitest'
import { listen } from '../../../../../packages/adapters/src/testing/listen.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer('embedded')

it('lets Dry run read at once, and write only once somebody has approved', async () => {
  const requests = []
  const api = await listen(({ method, url }, response) => response.end(String(requests.push(`${method} ${url}`))))
  onTestFinished(api.close)
  const operations = { find: { path: '/tickets/{id}' }, close: { method: 'POST', path: '/tickets/{id}/close' } }
  const tool = (operation) => ({ kind: 'connection', connection: 'desk', operation, description: 'For a ticket' })
  const project = await baton.createProject({
    connections: { desk: { kind: 'http', url: api.origin, operations } },
    agents: { a: { model: { provider: 'dry-run' }, tools: { find: tool('find'), close: tool('close') } } },
  })

  const run = await baton.run(project, 'What of ticket 42?')
  expect([run.approvals.map(({ tool }) => tool), requests]).toEqual([['close'], ['GET /tickets/42']])
  expect((await baton.decide(run.approvals[0].id)).status).toBe('completed')
  expect(requests).toEqual(['GET /tickets/42', 'POST /tickets/42/close'])
})
