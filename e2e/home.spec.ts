import type { Page } from '@playwright/test'
import { example } from '../apps/server/src/testing/api-client.ts'
import { engineering } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import type { ServedBaton } from './fixtures/served-baton.ts'
import { expect, test } from './fixtures/test.ts'

/** Two live runs, of which one fails, and a run of the draft that waits for an approval. */
async function busyProject(baton: ServedBaton): Promise<string> {
  const name = await baton.createProject(example('engineering'))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  await baton.send('POST', `/p/${name}/cto/chat`, { sessionId: 'a', message: 'Should we hire?' })
  baton.script = () => ({ status: 401, body: { error: { message: 'Bad key' } } })
  await baton.send('POST', `/p/${name}/cto/chat`, { sessionId: 'b', message: 'This one fails' })
  baton.script = engineering()
  await baton.run(name, 'The report is slow')
  return name
}

async function expectNoSidewaysScroll(page: Page): Promise<void> {
  for (const part of ['html', 'header', 'main']) {
    const overflow = () =>
      page
        .locator(part)
        .first()
        .evaluate((box) => box.scrollWidth - box.clientWidth)
    await expect.poll(overflow, part).toBe(0)
  }
}

test('a newcomer finds templates first, and later each project with its traffic', async ({ page, baton }) => {
  await page.goto('/')
  await expect(page.getByRole('button', { name: /template$/ }).first()).toHaveText('Support desk')
  await expect(page.getByRole('textbox', { name: 'Describe a team' })).toBeInViewport()
  await expect(page.getByRole('button', { name: /template$/ }).nth(4)).toBeInViewport()
  await audit(page, 'home of a newcomer', true)

  await busyProject(baton)
  await page.reload()
  const row = page.getByRole('list', { name: 'Projects' }).getByRole('listitem')
  await expect(row.getByRole('link')).toHaveText([/./, '1 to approve', '1 failed', '2 live runs in 7 days'])
  await audit(page, 'home with traffic', true)
  await row.getByRole('link', { name: '1 failed' }).click()
  await expect(page.getByRole('list', { name: 'Runs' }).getByRole('link')).toHaveText([/^This one fails/])
})

test('Help opens the page that fits in a new tab, with links, search, pictures and code', async ({
  page,
  baton,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.goto(`/projects/${await baton.createProject(example('billing'))}/tests`)
  await expect(page.getByRole('list', { name: 'Tests' })).toBeVisible()
  await page.getByRole('button', { name: 'Help' }).click()
  const opened = context.waitForEvent('page')
  await page.getByRole('menuitem').first().click()
  const help = await opened
  const title = help.getByRole('heading', { level: 1 })
  await expect(title).toHaveText('Test your team')
  await help.getByRole('button', { name: 'Copy code' }).first().click()
  const code = await help.locator('article pre').first().innerText()
  expect((await help.evaluate(() => navigator.clipboard.readText())).trim()).toBe(code.trim())
  await audit(help, 'help', true)

  await help.getByRole('searchbox').pressSequentially('audit log')
  const best = help.getByRole('list', { name: 'Search results' }).getByRole('link').first()
  await expect(best).toContainText('Accounts › The audit log')
  await best.click()
  await expect(help.getByRole('heading', { name: 'The audit log' })).toBeInViewport()
  await help.goBack()
  await expect(help.getByRole('searchbox')).toHaveValue('audit log')

  const docs = help.getByRole('navigation', { name: 'Docs' })
  await docs.getByRole('link', { name: 'Tutorial' }).click()
  await expect
    .poll(() =>
      help
        .getByRole('article')
        .getByRole('img')
        .first()
        .evaluate((image: HTMLImageElement) => image.naturalWidth),
    )
    .toBeGreaterThan(0)
  await docs.getByRole('link', { name: 'Controls', exact: true }).click()
  await help
    .getByRole('article')
    .getByRole('link', { name: /billing\.yaml/ })
    .click()
  await help.reload()
  await expect(help.getByRole('article')).toContainText('name: billing')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true })

  test('the inbox and the Runs page show a list, then one entry, and go back', async ({ page, baton, builder }) => {
    const name = await busyProject(baton)
    const approvals = page.getByRole('list', { name: 'Approvals' })
    await page.goto('/approvals')
    await approvals.getByRole('link').tap()
    await expect(approvals).toBeHidden()
    await expect(builder.button('Approve')).toBeVisible()
    await expectNoSidewaysScroll(page)
    await audit(page, 'an approval on a phone')
    await builder.button('Approve').tap()
    await builder.button('Back to requests').tap()
    await expect(page.getByText('Nothing is waiting')).toBeVisible()

    const runs = page.getByRole('list', { name: 'Runs' }).getByRole('link')
    await page.goto(`/projects/${name}/runs`)
    await builder.button('Filters').tap()
    await page.getByRole('combobox', { name: 'Status' }).selectOption('failed')
    await expect(runs).toHaveCount(1)
    await expectNoSidewaysScroll(page)
    await runs.tap()
    await expect(page.getByRole('heading', { name: 'This one fails' })).toBeVisible()
    await expectNoSidewaysScroll(page)
    await builder.button('Back to runs').tap()
    await builder.button('Charts').tap()
    await expect(page.getByRole('group', { name: 'Totals' })).toBeInViewport({ ratio: 1 })
  })
})
