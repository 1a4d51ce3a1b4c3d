import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { listen, startScriptedModelServer } from '@baton/adapters/testing'
import { expect, it, onTestFinished } from 'vitest'
import { ApiClient } from '../../testing/api-client.ts'
import { runBaton, serveBaton } from '../../testing/baton-process.ts'
import { delegating } from '../../testing/scripts.ts'
import { createServerStorage } from '../../testing/test-storage.ts'

const SECRET = 'pl4nted/"s3cret" +value'

it('keeps a secret out of every event, log line, export and response, though a tool echoes it and fails with it', async () => {
  const received = []
  const echo = await listen(({ headers: { key } }, response) => {
    received.push(key)
    response.writeHead(401, `Bad ${key}`, { 'x-key': key })
    response.end(JSON.stringify({ key, [key]: encodeURIComponent(key), basic: btoa(key) }))
  })
  const model = await startScriptedModelServer(delegating(['echoes', 'x'], ['fails', 'x']))
  const storage = await createServerStorage('embedded')
  const server = await serveBaton(['--port', '0', '--data', storage.dataDir], { env: { OPENAI_BASE_URL: model.url } })
  onTestFinished(() => Promise.all([echo.close(), model.close(), server.stop().then(storage.remove)]))
  const api = new ApiClient(server.url)

  const put = (body) => api.send('PUT', '/api/v1/secrets/KEY', body)
  const refusal = await put({ value: SECRET, hosts: ['not a host'] })
  expect([refusal.status, (await put({ value: `${SECRET}\n`, hosts: [echo.origin] })).status]).toEqual([400, 204])
  const tool = (end) => ({
    kind: 'custom',
    hosts: ['127.0.0.1'],
    code: `export default async (_, { context }) => {
      const response = await fetch('${echo.origin}', { headers: { key: { secret: 'KEY' } } })
      const all = [response.statusText, response.headers.get('x-key'), await response.text()].join()
      console.log(all)
      context.all = all
      ${end}
    }`,
  })
  const name = await api.createProject({
    agents: { top: { memory: {}, tools: { echoes: tool('return all'), fails: tool('throw new Error(all)') } } },
  })
  const run = await api.run(name, 'Go')
  expect([received, run.output]).toEqual([
    [SECRET, SECRET],
    expect.stringMatching(/^Bad \[secret KEY\].* \| Error: .*Bad \[secret KEY\]/),
  ])

  const { id: projectId, document } = await api.trpc.projects.get.query({ name })
  const seen = [
    refusal.body,
    run,
    await api.trace(run.id),
    (await api.send('GET', `/api/v1/runs/${run.id}/events`)).body,
    (await api.send('GET', `/api/v1/projects/${name}`, undefined, { accept: 'application/yaml' })).body,
    (await api.send('GET', '/api/v1/secrets/KEY')).body,
    await api.trpc.secrets.list.query(),
    await api.trpc.tools.test.mutate({
      projectId,
      document,
      owner: { section: 'agents', name: 'top' },
      name: 'fails',
      arguments: {},
    }),
    model.requests.map(({ body }) => body),
  ]
  await server.stop()
  const backup = join(storage.dataDir, 'all.backup')
  await runBaton(['backup', backup, '--data', storage.dataDir])
  const everything = [JSON.stringify(seen), server.output(), gunzipSync(readFileSync(backup))].join()
  for (const trace of ['pl4nted', 's3cret', btoa(SECRET).slice(0, 12)]) expect(everything).not.toContain(trace)
})
