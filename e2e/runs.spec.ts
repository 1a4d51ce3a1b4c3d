import { readFile } from 'node:fs/promises'
import { replyWithUsage } from '../apps/server/src/analysis/insights/testing/reply-with-usage.ts'
import { example } from '../apps/server/src/testing/api-client.ts'
import { delegating, ORCHESTRATOR, supportDesk } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { QUESTION } from './fixtures/builder.ts'
import type { ServedBaton } from './fixtures/served-baton.ts'
import { expect, test } from './fixtures/test.ts'

/** One run of the draft that asks both specialists, one live greeting, and one failure. */
async function supportDeskWithRuns(baton: ServedBaton) {
  const name = await baton.createProject(example('support-desk'))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  baton.script = supportDesk()
  const both = await baton.run(name, QUESTION)
  baton.script = () => 'Grüß Gott! 100% zufrieden?'
  await baton.send('POST', `/p/${name}/support-orchestrator/chat`, { sessionId: 's', message: 'Hello' })
  baton.script = () => ({ status: 400 })
  await baton.run(name, 'Anybody there?')
  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  await expect.poll(async () => (await baton.trpc.insights.traffic.query({ projectId })).runs).toBe(3)
  return { name, both }
}

test('runs are filtered and searched through the URL, and a trace is exported', async ({ page, baton, builder }) => {
  const { name, both } = await supportDeskWithRuns(baton)
  await page.goto(`/projects/${name}/runs?status=nonsense&version=1e99&from=soon`)
  const runs = page.getByRole('list', { name: 'Runs' }).getByRole('link')
  const choose = (filter: string, label: string) => page.getByRole('combobox', { name: filter }).selectOption({ label })
  await expect(runs).toHaveCount(3)

  await choose('Status', 'Failed')
  await expect(runs).toHaveText([/Anybody there/])
  await choose('Version', 'v1')
  await builder.button('Show all runs').click()
  await choose('Trigger', '/support-orchestrator')
  await page.getByRole('searchbox').pressSequentially('GRÜSS 100%')
  await expect(page).toHaveURL(/q=GR.*100%25/)
  await page.reload()
  await expect(page.getByRole('searchbox')).toHaveValue('GRÜSS 100%')
  await expect(runs).toHaveText([/Hello/])

  await builder.button('Clear').click()
  await expect(page.getByRole('searchbox')).toHaveValue('')
  await choose('Time', 'Between…')
  await page.getByLabel('Until').fill('2020-01-01T10:00')
  await expect(page.getByText('No run matches')).toBeVisible()
  await audit(page, 'no matching run')
  await choose('Time', 'Last hour')
  await choose('Agent', 'Shipping Information Specialist')
  await expect(runs).toHaveText([/The boots/])

  await runs.click()
  await expect(builder.trace).toBeVisible()
  const [download] = await Promise.all([page.waitForEvent('download'), builder.button('Export trace as JSON').click()])
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toEqual(
    await baton.trpc.runs.export.query({ runId: both.id }),
  )
})

test('the charts say what is unpriced, and show cost once there is a price', async ({ page, baton, builder }) => {
  await baton.trpc.settings.setPrices.mutate({ currency: 'USD', models: [] })
  const { name } = await supportDeskWithRuns(baton)
  await page.goto(`/projects/${name}/runs`)
  const totals = page.getByRole('group', { name: 'Totals' })
  await expect(totals).toContainText('Failed33%')
  await expect(page.getByText(/Cost leaves out .* tokens of scripted, which has no price/)).toBeVisible()

  await page.getByRole('link', { name: 'Enter prices' }).click()
  await builder.field('Input price of scripted').fill('1000000')
  await builder.button('Save prices').click()
  await expect(page.getByRole('alert')).toHaveText('Enter the input and output prices. One may be 0.')
  await audit(page, 'prices')
  await builder.field('Output price of scripted').fill('0')
  await builder.button('Save prices').click()
  await expect(builder.button('Save prices')).toBeHidden()
  await builder.button('Back').click()

  const { id: projectId } = await baton.trpc.projects.get.query({ name })
  const { runs } = await baton.trpc.runs.list.query({ projectId })
  const inputTokens = runs.reduce((sum, { usage }) => sum + usage.inputTokens, 0)
  await expect(totals).toContainText(`$${inputTokens.toLocaleString('en-US')}.00`)
  await expect(page.getByRole('row', { name: /^Customer Support Orchestrator 3 33% .* \$/ })).toBeVisible()
  const tokens = page.getByRole('figure', { name: 'Tokens' })
  await builder.button('Show as a table', tokens).click()
  await expect(tokens.getByRole('columnheader', { name: 'Shipping Information Specialist' })).toBeVisible()
  const volume = page.getByRole('figure', { name: 'Volume' })
  await volume.getByRole('application').focus()
  await expect(volume.getByRole('status')).toContainText('Completed')
  await audit(page, 'charts')
})

test('cost shows with no set-up, and a list price is overridden and reset', async ({ page, baton, builder }) => {
  await baton.trpc.settings.setPrices.mutate({ currency: 'USD', models: [] })
  const name = await baton.createProject({ agents: { a: { model: { name: 'gpt-4o' } } } })
  baton.script = () => replyWithUsage({ input: 10_000, cached: 8_000, output: 500, reasoning: 200 })
  await baton.run(name, 'Hi')
  await page.goto(`/projects/${name}/runs`)
  const totals = page.getByRole('group', { name: 'Totals' })
  await expect(totals).toContainText(/\$0\.\d+At list prices.*8K · 80% of input.*200 · 40% of output/)

  await page.goto('/settings#prices')
  const price = page.getByRole('group', { name: 'Price of gpt-4o' })
  await expect(price).toContainText(/List price.*From OpenAI/)
  const listed = await builder.field('Input price of gpt-4o').inputValue()
  await builder.field('Input price of gpt-4o').fill('1000')
  await builder.button('Save prices').click()
  await expect(builder.button('Save prices')).toBeHidden()
  await page.reload()
  await expect(price).toContainText('Your price')
  await audit(page, 'an overridden price')

  await builder.button('Reset gpt-4o to its list price').click()
  await expect(builder.field('Input price of gpt-4o')).toHaveValue(listed)
  await builder.button('Save prices').click()
  await expect.poll(async () => (await baton.trpc.settings.get.query()).prices.models).toEqual([])
})

test('the Overview shows how often each edge is taken', async ({ page, baton, builder }) => {
  await builder.openExample('support-desk')
  await builder.button('Traffic').click()
  await expect(builder.canvas.getByText('Not taken')).toHaveCount(2)

  baton.script = supportDesk({ [ORCHESTRATOR]: delegating(['shippingInfoAgentTool', 'When?']) })
  await Promise.all([baton.run('support-desk', 'When?'), baton.run('support-desk', 'How?')])
  await page.reload()
  await expect(builder.canvas.locator('button:has-text("Ask Shipping") + span')).toHaveText('2 times')
  await expect(builder.canvas.getByText('Not taken')).toHaveCount(1)
  await audit(page, 'traffic')
  await builder.button('Traffic').click()
  await expect(builder.canvas.getByText('2 times')).toBeHidden()
})
