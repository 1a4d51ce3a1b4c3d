import { expect, it, onTestFinished, vi } from 'vitest'
import { ApiClient, example } from './testing/api-client.ts'
import { serveBaton } from './testing/baton-process.ts'
import { temporaryServerStorage } from './testing/temporary-storage.ts'

it('logs a run by its id, counts it, and with accounts on shows the count only to the holder of the token', async () => {
  const { dataDir } = await temporaryServerStorage('embedded')
  async function serve(env) {
    const server = await serveBaton(['--port', '0', '--data', dataDir], { env })
    onTestFinished(() => server.stop())
    return { server, api: new ApiClient(server.url) }
  }

  const { server, api } = await serve({ BATON_LOG_LEVEL: 'info' })
  const { id } = await api.run(await api.createProject(example('engineering')), 'Tune this private SQL query')
  await vi.waitUntil(() => server.output().includes('Run waiting'), 30_000)
  const lines = server
    .output()
    .split('\n')
    .filter((line) => line.includes(id))
    .map((line) => JSON.parse(line))
  expect(lines).toMatchObject([
    { runId: id, msg: 'Run taken up' },
    { runId: id, status: 'waiting' },
  ])
  expect(server.output()).not.toContain('private')
  expect((await api.send('GET', '/metrics')).body).toContain('baton_open_runs{status="waiting"} 1\n')
  const { headers } = await api.send('GET', '/projects/any')
  expect(headers.get('content-security-policy')).toContain("default-src 'self'")
  expect([headers.get('x-content-type-options'), headers.get('strict-transport-security')]).toEqual(['nosniff', null])
  await server.stop()

  const { api: outside } = await serve({
    BATON_PUBLIC_URL: 'https://baton.example.com',
    BATON_METRICS_TOKEN: 'scraper',
  })
  const scrape = (token) => outside.send('GET', '/metrics', undefined, { authorization: `Bearer ${token}` })
  expect((await scrape('guess')).status).toBe(401)
  const scraped = await scrape('scraper')
  expect(scraped.body).toContain('baton_pending_approvals 1\n')
  expect(scraped.headers.get('strict-transport-security')).toContain('max-age')
  // An authorization server reads this with no key.
  const client = await outside.send('GET', '/oauth/client.json')
  expect(client.body).toMatchObject({
    client_id: 'https://baton.example.com/oauth/client.json',
    redirect_uris: ['https://baton.example.com/oauth/callback'],
  })
})
