import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { freePort } from '../apps/server/src/testing/free-port.ts'
import { createServerStorage } from '../apps/server/src/testing/test-storage.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const document = {
  format: 1,
  name: 'shop',
  agents: { desk: {} },
  triggers: { chat: { kind: 'chat', agent: 'desk', access: 'public' } },
}

test('a live version that has lost its model says so, and can be published on Dry run', async ({
  page,
  baton,
  builder,
}) => {
  await baton.trpc.projects.create.mutate({ document })
  await baton.send('POST', '/api/v1/projects/shop/publish')
  await baton.trpc.providers.delete.mutate({ name: 'local' })
  await builder.open('shop')
  await expect(builder.canvas.getByText('failing')).toBeVisible()
  await page.getByRole('button', { name: /Live/ }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('version 1 was not published on Dry run. Add a provider in Settings')
  await audit(page, 'live version with no model')
  await builder.button('Done').click()

  await builder.button('Publish').click()
  await expect(dialog).toContainText('callers will get simulated replies from Dry run')
  await builder.button('Publish', dialog).click()
  await expect(dialog.getByText('listening', { exact: true })).toBeVisible()
})

test('with accounts, start-up and the Publish dialog say that Dry run will not answer', async ({ page, builder }) => {
  test.slow()
  const storage = await createServerStorage('embedded')
  const url = `http://127.0.0.1:${await freePort()}`
  const args = ['--port', new URL(url).port, '--data', storage.dataDir]
  let server = await serveBaton(args)
  try {
    await new ApiClient(url).trpc.projects.create.mutate({ document })
    await new ApiClient(url).send('POST', '/api/v1/projects/shop/publish')
    await server.stop()
    server = await serveBaton(args, { env: { BATON_PUBLIC_URL: url } })
    await expect.poll(server.output).toContain('The live project "shop" cannot answer. No model is connected')

    await page.goto(/\S+welcome\S+/.exec(server.output())?.[0] ?? '')
    const account = { 'Your name': 'Ada', Email: 'ada@example.com', Password: 'correct horse battery' }
    for (const [label, text] of Object.entries(account)) await page.getByLabel(label, { exact: true }).fill(text)
    await builder.button('Create account').click()
    await page.getByRole('link', { name: 'shop', exact: true }).click()
    await builder.button('Publish').click()
    await expect(page.getByRole('dialog')).toContainText('with accounts Dry run answers only drafts')
    await audit(page, 'publishing with accounts and no model')
  } finally {
    await page.goto('about:blank')
    await server.stop()
    await storage.remove()
  }
})
