import { expect, onTestFinished, test } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { listen } from '../../testing/listen.ts'
import { listModels } from './list-models.ts'

async function list(path: string, body: string) {
  const paths: unknown[] = []
  const { origin, close } = await listen((request, response) => {
    paths.push(request.url)
    response.end(body)
  })
  const outbound = createOutboundClient()
  onTestFinished(() => outbound.close().then(close))
  const models = await listModels({ name: 'local', preset: 'compatible', baseUrl: origin + path, model: '' }, outbound)
  return { models: models.map(({ name }) => name), paths }
}

test.each(['{"data":[{"id":"b"},{"id":"a"},{"id":"b"},{}]}', '[{"id":"b"},{"id":"a"}]'])(
  "reads %s in the server's order",
  async (body) => {
    expect((await list('/v1', body)).models).toEqual(['b', 'a'])
  },
)

test('a base URL may end in a slash, and its query is kept', async () => {
  expect((await list('/v1/?api-version=1', '[]')).paths).toEqual(['/v1/models?api-version=1'])
})

test('a web page is reported as one, without the query of the URL', async () => {
  await expect(list('/?key=secret', '<html>')).rejects.toThrow(/^(?!.*secret).*a web page.*base URL in Settings/)
})
