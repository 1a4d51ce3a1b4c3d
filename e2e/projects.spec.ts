import { readFile } from 'node:fs/promises'
import { example, examplePath } from '../apps/server/src/testing/api-client.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a malformed file is refused by line, and a good one comes back out as it went in', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409.*projects\.create/)
  async function choose(button: string, name: string, buffer: Buffer) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), builder.button(button).click()])
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer })
  }
  async function exportAs(format: string) {
    await builder.button('Actions for support-desk').click()
    const item = page.getByRole('menuitem', { name: `Export as ${format}` })
    const [download] = await Promise.all([page.waitForEvent('download'), item.click()])
    expect(download.suggestedFilename()).toMatch(new RegExp(`^support-desk\\..*${format}$`, 'i'))
    return readFile(await download.path())
  }

  await page.goto('/')
  await choose('Import', 'broken.yaml', Buffer.from('format: 1\nname: broken\nname: twice\n'))
  await expect(page.getByRole('dialog', { name: 'broken.yaml could not be imported' })).toContainText(/line 3/i)
  await audit(page, 'import refused')
  await choose('Choose a file', 'desk.yaml', await readFile(examplePath('support-desk')))
  await expect(builder.card('returnsPolicyAgent')).toBeVisible()

  await page.goto('/')
  expect(JSON.parse(String(await exportAs('JSON')))).toEqual(example('support-desk'))
  await choose('Import', 'again.yaml', await exportAs('YAML'))
  await expect(builder.dialog).toContainText('You already have a project named support-desk.')
  await builder.field('Project Name').fill('again')
  await builder.button('Import project').click()
  await expect(builder.canvas).toBeVisible()
  expect(await baton.draft('again')).toEqual({ ...example('support-desk'), name: 'again' })
})

test('Publish makes the draft answer at the URL shown, and later edits stay out', async ({ page, baton, builder }) => {
  baton.script = ({ system }) => system.split('\n')[0]
  await builder.openExample('support-desk')
  await builder.card('supportOrchestrator').click()
  await builder.field('Role').fill('Published role')
  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  await page.getByRole('tab', { name: 'Chat API' }).click()
  const url = await page.getByRole('dialog', { name: 'Version 1 is live' }).getByText(/^http/).innerText()
  await builder.button('Done').click()

  await builder.field('Role').fill('Draft role')
  await expect(builder.button('Live: v1 · unpublished changes')).toBeVisible()
  await builder.saved()
  const response = await page.request.post(url, { data: { sessionId: 'one', message: 'Who are you?' } })
  expect(await response.text()).toContain('Your role: Published role')
})
