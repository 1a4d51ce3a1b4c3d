import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { packageRoot } from '../../platform/package-root.ts'
import { setUpTestServer } from '../../testing/test-server.ts'

const baton = setUpTestServer('embedded')

it('sends the scripts gzipped, and to be kept', async () => {
  const names = readdirSync(join(packageRoot, 'dist/web/assets')).filter((name) =>
    /^(index|builder)-[\w-]{8}\.js$/.test(name),
  )
  const sent = await Promise.all(names.map((name) => fetch(`${baton.url}/assets/${name}`)))
  const header = (name) => sent.map(({ headers }) => headers.get(name))
  expect(header('content-encoding')).toEqual(['gzip', 'gzip'])
  expect(header('cache-control')).toEqual(Array(2).fill(expect.stringContaining('immutable')))
  for (const response of sent) await response.body.cancel()
})
