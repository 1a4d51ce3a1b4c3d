import { ApiClient } from '../apps/server/src/testing/api-client.ts'
import { serveBaton } from '../apps/server/src/testing/baton-process.ts'
import { freePort } from '../apps/server/src/testing/free-port.ts'
import { callingOnce } from '../apps/server/src/testing/scripts.ts'
import { createServerStorage } from '../apps/server/src/testing/test-storage.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const PASSWORD = 'correct horse battery'

test('a team signs in, and each does what their role allows', async ({ page, baton, builder, expectedErrors }) => {
  test.slow()
  expectedErrors.push(/status of 40[01]/)
  const storage = await createServerStorage('embedded')
  const url = `http://127.0.0.1:${await freePort()}`
  const args = ['--port', new URL(url).port, '--data', storage.dataDir]
  const env = { OPENAI_BASE_URL: baton.model.url, BATON_MODEL: 'scripted', BATON_ALLOW_PRIVATE: '127.0.0.1' }
  let server = await serveBaton(args, { env })
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last()
  const link = (name: string) => page.getByRole('link', { name, exact: true })
  const fill = (label: string, text: string) => page.getByLabel(label, { exact: true }).fill(text)
  async function enter(submit: string, fields: Record<string, string>) {
    for (const [label, text] of Object.entries({ Password: PASSWORD, ...fields })) await fill(label, text)
    await button(submit).click()
  }
  async function signOut() {
    await button('Your account').click()
    await page.getByRole('menuitem', { name: 'Sign out' }).click()
    await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible()
  }

  try {
    await test.step('a project of local mode carries over to the first admin', async () => {
      const refund = { kind: 'custom', code: 'export default () => "done"', approval: true }
      const document = {
        format: 1,
        name: 'shop',
        agents: { desk: { tools: { refund } } },
        triggers: { chat: { kind: 'chat', agent: 'desk' } },
      }
      await new ApiClient(url).trpc.projects.create.mutate({ document })
      await server.stop()
      server = await serveBaton(args, { env: { ...env, BATON_PUBLIC_URL: url } })
      await expect.poll(server.output).toContain('/welcome#')
      await page.goto(/\S+welcome\S+/.exec(server.output())?.[0] ?? '')
      await fill('Your name', 'Ada')
      await audit(page, 'set-up')
      await enter('Create account', { Email: 'ada@example.com', Password: 'short' })
      const password = page.getByLabel('Password', { exact: true })
      await expect(password).toHaveAccessibleDescription(/^A password has at least 10 characters\./)
      await expect(password).toBeFocused()
      await expect(page.getByRole('alert')).toHaveCount(1)
      await enter('Create account', {})
      await expect(link('shop')).toBeVisible()
    })

    await link('Settings').click()
    await button('Invite').click()
    await fill('Email', 'grace@example.com')
    await button('Make invitation link').click()
    const invitation = await page.getByLabel('Invitation link').inputValue()
    await button('Done').click()
    await audit(page, 'people')

    await page.goto(`${url}/projects/shop/access`)
    await button('Add member').click()
    await builder.dialog.getByLabel('Role').selectOption('Approver')
    await button('Add member').click()
    await expect(page.getByLabel('Role of grace@example.com')).toHaveValue('approver')
    await button('New key').click()
    await fill('Name', 'CI')
    await page.getByLabel('Purpose').selectOption('Build')
    await button('Make key').click()
    const key = await builder.dialog.getByRole('textbox', { name: 'API key' }).inputValue()
    const program = new ApiClient(url, { authorization: `Bearer ${key}` })
    await button('Done').click()
    await audit(page, 'access')

    const toolForm = `${url}/projects/shop?select=agents.desk.tools.refund&panel=inspector`
    await test.step('an edit outlives the session in which it was made', async () => {
      await page.goto(toolForm)
      const approver = builder.inspector.getByRole('checkbox', { name: 'grace@example.com' })
      await expect(approver).toBeVisible()
      // The inbox's count would meet the ended session before the edit does.
      await page.route('**/approvals.count*', (route) => route.fulfill({ json: { result: { data: 0 } } }))
      await page.context().clearCookies()
      await approver.check()
      await expect(builder.dialog).toContainText('Your session has ended')
      await enter('Sign in', { Password: 'not the password' })
      await expect(builder.dialog).toContainText('password is wrong')
      await audit(page, 'ended')
      await enter('Sign in', {})
      await expect(page.getByRole('status', { name: 'Save state' })).toHaveText('Saved')
      await page.unrouteAll()
    })
    baton.script = callingOnce(['refund', {}])
    const run = await program.run('shop', 'A refund, please')
    const approvalUrl = `${url}/approvals/${run.approvals[0]?.id}`
    await page.goto(approvalUrl)
    await expect(page.getByText('Only grace@example.com can decide this.')).toBeVisible()
    await signOut()
    await audit(page, 'sign-in')

    await test.step('an approver decides, and cannot edit', async () => {
      await page.goto(invitation)
      await enter('Join', { 'Your name': 'Grace' })
      await expect(link('shop')).toBeVisible()
      await expect(button('New project')).toBeHidden()
      await page.goto(toolForm)
      await expect(builder.inspector.getByRole('checkbox', { name: 'Grace' })).toBeDisabled()
      await expect(button('Publish')).toBeHidden()
      await audit(page, 'read-only')
      await page.goto(approvalUrl)
      await button('Approve').click()
      await expect(page.getByRole('group', { name: 'Decision' })).toContainText('Grace (grace@example.com)')
      expect((await program.ended(run.id)).status).toBe('completed')
      await signOut()
    })

    await page.goto(`${url}/settings/audit`)
    await enter('Sign in', { Email: 'ada@example.com' })
    await expect(page.getByRole('row').nth(1)).toContainText(/Grace.*approval approved: refund.*shop/)
    await audit(page, 'audit')

    await test.step('a builder who removes themselves is asked first, and then leaves', async () => {
      await page.goto(`${url}/projects/shop/access`)
      const saved = page.waitForResponse(/members\.set/)
      await page.getByLabel('Role of Grace').selectOption('Builder')
      await saved
      await signOut()
      await enter('Sign in', { Email: 'grace@example.com' })
      await expect(button('Your account')).toBeVisible()
      await page.goto(`${url}/projects/shop/access`)
      await button('Remove Grace').click()
      await button('Leave').click()
      await expect(page).toHaveURL(`${url}/`)
      await expect(link('shop')).toBeHidden()
    })

    await test.step('a new password that is refused says so under its own field', async () => {
      await button('Your account').click()
      await page.getByRole('menuitem', { name: 'Change password' }).click()
      await fill('Current password', PASSWORD)
      await fill('New password', 'short')
      await button('Change password').click()
      await expect(page.getByLabel('New password')).toHaveAccessibleDescription(/^A password has at least 10/)
      await fill('New password', `${PASSWORD} staple`)
      await button('Change password').click()
      await expect(page.getByText('Your password is changed')).toBeVisible()
      await expect(builder.dialog).toBeHidden()
    })
  } finally {
    await server.stop('SIGKILL')
    await storage.remove()
  }
})
