import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { freePort } from '../apps/server/src/testing/free-port.ts'
import { createServerStorage } from '../apps/server/src/testing/test-storage.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const token = { secret: 'PAY_KEY' }
const document = {
  format: 1,
  connections: {
    bank: {
      kind: 'http',
      url: 'https://bank.invalid',
      auth: { kind: 'bearer', token },
      operations: { pay: { path: '/pay' } },
    },
  },
  agents: { desk: { tools: { pay: { kind: 'connection', connection: 'bank', operation: 'pay' } } } },
  triggers: { chat: { kind: 'chat', agent: 'desk', access: 'public' } },
}

test('a project has only what it is given, and the builder says what it lacks', async ({ page, baton, builder }) => {
  test.slow()
  const storage = await createServerStorage('embedded')
  const url = `http://127.0.0.1:${await freePort()}`
  const env = { OPENAI_BASE_URL: baton.model.url, BATON_MODEL: 'scripted', BATON_PUBLIC_URL: url }
  const server = await serveBaton(['--port', new URL(url).port, '--data', storage.dataDir], { env })
  const { dialog } = builder
  try {
    await expect.poll(server.output).toContain('/welcome#')
    const data = {
      token: /welcome#(\S+)/.exec(server.output())?.[1],
      name: 'Ada',
      email: 'ada@example.com',
      password: 'correct horse battery',
    }
    await page.request.post(`${url}/trpc/session.redeemLink`, { data })
    const cookies = await page.context().cookies()
    const admin = new ApiClient(url, { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') })
    for (const name of ['payroll', 'shop']) await admin.trpc.projects.create.mutate({ document: { ...document, name } })

    await test.step('a missing secret marks its card and stops Publish, until a form adds it', async () => {
      await page.goto(`${url}/projects/payroll`)
      await expect(builder.card('desk')).toContainText('1 problem')
      await builder.button('Publish').click()
      await dialog.getByRole('link', { name: /no secret named "PAY_KEY"/ }).click()
      await builder.button('Add it').click()
      await dialog.getByLabel('Value').fill('a long enough value')
      await builder.button('Save secret').click()
      await expect(builder.button('1 problem')).toHaveCount(0)
      await builder.button('Publish').click()
      await expect(dialog).toContainText('chat is new. It will be open to anyone.')
      await builder.button('Publish', dialog).click()
      await expect(dialog).not.toContainText('Publish payroll?')
    })

    await test.step('a rollback that opens the project again asks first', async () => {
      await admin.send('PUT', '/api/v1/projects/payroll', {
        ...document,
        name: 'payroll',
        triggers: { chat: { kind: 'chat', agent: 'desk' } },
      })
      await admin.send('POST', '/api/v1/projects/payroll/publish')
      await page.goto(`${url}/projects/payroll/versions`)
      await builder.button('Roll back to v1').click()
      await expect(dialog).toContainText('chat will be open to anyone (until now: programs with an API key).')
      await builder.button('Roll back to v1', dialog).click()
      await expect(builder.button('Make v2 live')).toBeVisible()
    })

    await test.step('another project does not have it, until its owner gives it', async () => {
      await page.goto(`${url}/projects/shop`)
      await expect(builder.card('desk')).toContainText('1 problem')
      await builder.row('bank').click()
      await builder.button('Give it to this project').click()
      await expect(builder.button('1 problem')).toHaveCount(0)
    })

    await test.step('Settings shows and changes who has what, and a deletion names who uses it', async () => {
      await page.goto(`${url}/settings`)
      await builder.button('Change who can use PAY_KEY').click()
      await dialog.getByRole('checkbox', { name: 'shop' }).uncheck()
      await expect(dialog.getByRole('list', { name: 'Used by' })).toHaveText('shop (draft)')
      await audit(page, 'sharing a secret')
      await builder.button('Save', dialog).click()
      await expect(page.getByRole('list', { name: 'Secrets' })).toContainText('For payroll Change')

      await builder.button('Change who can use environment').click()
      await dialog.getByRole('checkbox', { name: 'Only some projects' }).check()
      await expect(dialog.getByRole('list', { name: 'Used by' })).toContainText('payroll (live version and draft)')
      await dialog.getByRole('checkbox', { name: 'payroll' }).check()
      await expect(dialog.getByRole('list', { name: 'Used by' })).toHaveText('shop (draft)')
      await builder.button('Save', dialog).click()
      await expect(page.getByRole('list', { name: 'Model providers' })).toContainText('For payroll Change')

      await builder.button('Delete PAY_KEY').click()
      await expect(dialog.getByRole('list', { name: 'Used by' })).toHaveText('payroll (live version and draft)')
    })

    await test.step('an agent that is left with no provider says so at its model', async () => {
      await page.goto(`${url}/projects/shop?select=agents.desk&panel=inspector`)
      await expect(builder.inspector).toContainText('This project has no model provider')
    })
    await page.close()
  } finally {
    await server.stop()
    await storage.remove()
  }
})
