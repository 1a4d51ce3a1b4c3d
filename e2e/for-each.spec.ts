import { buffer } from 'node:stream/consumers'
import type { Page } from '@playwright/test'
import { example } from '../apps/server/src/testing/api-client.ts'
import { gate } from '../apps/server/src/testing/scripts.ts'
import { textInZip } from '../packages/adapters/src/testing/text-in-zip.ts'
import { audit } from './fixtures/audit.ts'
import type { Builder } from './fixtures/builder.ts'
import type { ServedBaton } from './fixtures/served-baton.ts'
import { expect, test } from './fixtures/test.ts'

async function sendSample({ chat, page }: Builder): Promise<void> {
  await chat.getByRole('button', { name: /^Rate these 30 companies.*companies\.csv/ }).click()
  await expect(page.getByRole('list', { name: 'Files to send' })).toContainText('companies.csv')
  await chat.getByRole('button', { name: 'Send', exact: true }).click()
}

/** The XML of the report that the chat offers. */
async function downloadReport(page: Page): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('list', { name: 'Files of the reply' }).getByText('company-report').click(),
  ])
  return textInZip(await buffer(await download.createReadStream()))
}

/** The first call about a company in `failing` fails, and those about one in `slow` wait for the gate. */
function scriptAnalyst(baton: ServedBaton, failing: string[], slow: RegExp) {
  const left = new Set(failing)
  const held = gate()
  baton.script = async ({ system, lastMessage: { content } }) => {
    if (system.includes('Report Writer')) return 'Call Fjellrot first.'
    if (failing.some((name) => content.includes(name) && left.delete(name)))
      return { status: 400, body: { error: { message: 'Not this one.' } } }
    if (slow.test(content)) await held.opened
    return JSON.stringify({ Fit: 'high', Reason: 'They work outdoors.', 'Next step': 'Call them.' })
  }
  return held
}

test('30 companies become a report, and only the failed ones are tried again', async ({ page, baton, builder }) => {
  const held = scriptAnalyst(baton, ['Éclair', 'Gannet'], /Wrenfield|Xylo|Yarrowdown|Zephyr|Ashgrove/)
  await builder.openExample('company-report')
  await sendSample(builder)
  await expect(builder.steps).toContainText(/22 of 30\s*2 failed.*5\. Éclair du Quai.*Not this one/)
  held.open()
  await expect(builder.chat).toContainText('2 of 30 items failed')
  expect(await downloadReport(page)).toContain('This item failed')

  await builder.button('View Trace').click()
  await builder.trace.getByRole('treeitem', { name: /Stage 1: Analyst.*28 of 30/ }).click()
  await expect(page.getByRole('list', { name: 'Failed items' }).getByRole('button')).toHaveCount(2)
  await audit(page, 'failed items')

  await builder.button('Retry 2 failed items').click()
  await expect(builder.steps).toContainText('30 of 30')
  await expect(builder.reply('reportWriter')).toHaveText('Call Fjellrot first.')
  expect(baton.requestsOf('Analyst')).toHaveLength(32)
  const report = await downloadReport(page)
  expect(report).toMatch(/Éclair du Quai.*Driftmark Insurance/s)
  expect(report).not.toContain('This item failed')
})

test('the hosted chat says which row to mend, counts the items, and offers to retry', async ({ page, baton }) => {
  const held = scriptAnalyst(baton, ['Alpha'], /Gamma/)
  const { agents, triggers } = example('company-report')
  const name = await baton.createProject({ agents, triggers: { chat: { ...triggers.agentChat, access: 'public' } } })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  await page.goto(`/p/${name}/company-report`)
  const table = { name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from('Name\nAlpha\nBeta\nGamma') }
  const picker = page.locator('input[type=file]').first()
  await picker.setInputFiles({ ...table, buffer: Buffer.from('Name,City\nAlpha,Oslo\nBeta, Inc,Rome\nGamma,Bern') })
  await page.getByRole('button', { name: 'Send' }).click()
  const cause = page.getByText('mine.csv cannot be read as a table. Row 3')
  await expect(cause).toBeVisible()
  await page.reload()
  await expect(cause).toBeVisible()
  await expect(page.getByRole('button', { name: 'Try again' })).toBeHidden()

  await picker.setInputFiles(table)
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.getByText('Working on it… 2 of 3')).toBeVisible()
  held.open()
  await expect(page.getByText('1 of 3 items failed')).toBeVisible()
  await page.reload()
  await page.getByRole('button', { name: 'Retry 1 failed item' }).click()
  await expect(page.getByText('1 of 3 items failed')).toBeHidden()
  await expect(page.getByText('Call Fjellrot first.')).toBeVisible()
  expect(baton.requestsOf('Analyst')).toHaveLength(4)
})

test.describe('with no model', () => {
  test.use({ hasProvider: false })

  test('a stage is made to go over rows in its form, and Dry run delivers the report', async ({
    page,
    baton,
    builder,
  }) => {
    const { agents } = example('company-report')
    const stages = [{ agent: 'analyst' }, { agent: 'reportWriter' }]
    await builder.openExample('company-report', {
      limits: undefined,
      agents: { ...agents, companyReport: { kind: 'sequence', stages } },
    })
    await builder.row('companyReport').click()
    const stage = builder.inspector.getByRole('group', { name: 'Stage 1', exact: true })
    await stage.getByRole('switch', { name: 'For Each' }).check()
    await builder.field('At a Time', stage).fill('10')
    await builder.button('Insert {{ item }}', stage).click()
    await expect(builder.button('Stage 1 for each item, of companyReport')).toBeVisible()
    await expect(stage).toContainText('has room for about 199')
    await audit(page, 'for each')
    await builder.saved()
    const [first] = (await baton.draft('company-report')).agents.companyReport.stages
    expect(first).toEqual({ agent: 'analyst', forEach: 'rows()', concurrency: 10, task: '{{ item }}' })

    await sendSample(builder)
    await expect(builder.steps).toContainText('30 of 30')
    expect(await downloadReport(page)).toMatch(/Alder &amp; Finch.*Driftmark Insurance/s)
  })
})
