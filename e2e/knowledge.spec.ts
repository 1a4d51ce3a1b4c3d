import { readFile } from 'node:fs/promises'
import { json } from 'node:stream/consumers'
import { storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { toolResults } from '../apps/server/src/testing/scripts.ts'
import { listen } from '../packages/adapters/src/testing/listen.ts'
import { sampleDocx, samplePdf } from '../packages/adapters/src/testing/sample-documents.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('files are uploaded, searched, embedded, replaced and deleted, and an agent cites them', async ({
  page,
  builder,
  baton,
}) => {
  const embedder = await listen(async (request, response) => {
    const { input } = await json(request)
    const data = input.map((text, index) => ({ index, embedding: [+/refund|money/i.test(text), 0.1] }))
    response.end(JSON.stringify({ data }))
  })
  const provider = { name: 'vectors', preset: 'compatible', baseUrl: embedder.origin, model: 'none' } as const
  await baton.trpc.providers.save.mutate({ ...provider, create: true })
  async function choose(control, files: Record<string, Buffer>) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), control.click()])
    await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: 'text/plain' })))
  }
  const row = (name: string) =>
    page.getByRole('list', { name: 'Files' }).getByRole('listitem').filter({ hasText: name })

  await builder.openAgent('desk')
  await builder.addTool('Use Knowledge Base')
  await builder.button('Create Knowledge Base').click()
  await builder.field('Knowledge Base Name').fill('policies')
  await builder.button('Create Knowledge Base').click()
  await builder.button('Save Tool').click()
  await choose(builder.button('Upload Files'), {
    'returns.pdf': await samplePdf('Our terms', 'A refund takes a week.'),
    'scan.pdf': await samplePdf(''),
    'prices.xls': Buffer.from('x'),
  })
  await expect(row('prices.xls')).toContainText('A knowledge base takes PDF')
  await expect(row('returns.pdf')).toContainText('2 passages')
  await expect(row('scan.pdf')).toContainText('It has no text.')
  await audit(page, 'knowledge files')
  await builder.button('Dismiss prices.xls').click()
  await builder.button('Done').click()

  baton.script = (request) =>
    toolResults(request)[0]
      ? 'A week.'
      : { toolCalls: [{ name: 'searchPolicies', arguments: { query: 'How long do refunds take?' } }] }
  await builder.send('When do I get my refund?')
  await builder.button('returns.pdf', page.getByRole('list', { name: 'Sources' })).click()
  await expect(builder.dialog).toContainText('Page 2A refund takes a week.')
  await page.keyboard.press('Escape')

  await builder.button('Publish').click()
  await expect(builder.dialog).toContainText('1 of 2 files in policies cannot be searched')
  await builder.button('Cancel').click()

  await builder.row('policies').click()
  const tooMany = Array.from({ length: 999 }, (_, number) => [`${number}.txt`, Buffer.from('x')])
  await choose(builder.button('Upload Files'), Object.fromEntries(tooMany))
  await expect(page.getByText('That would make 1,001 files')).toBeVisible()
  await builder.button('Actions for scan.pdf').click()
  await choose(page.getByRole('menuitem', { name: 'Replace' }), {
    'sizes.docx': await sampleDocx('Boots', 'They run small.'),
  })
  await expect(row('sizes.docx')).toContainText('1 passage')
  await expect(row('scan.pdf')).toBeHidden()
  await builder.field('Question').fill('I want my money')
  await builder.button('Search', builder.inspector).click()
  await expect(builder.inspector).toContainText('No passage has any of these words.')

  await page.getByRole('combobox', { name: 'Embedding Provider' }).selectOption('vectors')
  await builder.field('Embedding Model').fill(' small ')
  await builder.button('Use Model').click()
  await expect(builder.button('In Use')).toBeVisible()
  await expect(async () => {
    await builder.button('Search', builder.inspector).click()
    const first = page.getByRole('list', { name: 'Passages' }).getByRole('listitem').first()
    await expect(first).toContainText('returns.pdf Page 2', { timeout: 500 })
  }).toPass()
  await audit(page, 'knowledge base')

  await builder.button('Actions for returns.pdf').click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await builder.saved()
  expect((await baton.draft('shop')).knowledge).toEqual({
    policies: { embedding: { provider: 'vectors', name: 'small' }, files: { 'sizes.docx': expect.anything() } },
  })
  await embedder.close()
})

test("a file's passages are shown in pages, and a tried search follows a replacement", async ({
  page,
  builder,
  baton,
}) => {
  const prices = (price: number) =>
    [
      'Part,Price,Note',
      ...Array.from({ length: 45 }, (_, row) => `XK-${100 + row},${price + row},${'Fits every tent. '.repeat(30)}`),
    ].join('\n')
  const files = await storeFiles(baton, { 'prices.csv': prices(500), 'terms.pdf': await samplePdf('Our terms', '') })
  const project = await baton.createProject({ knowledge: { catalogue: { files } } })
  await page.goto(`/projects/${project}`)
  await builder.row('catalogue').click()
  await expect(page.getByRole('list', { name: 'Files' })).toContainText('No text was found on page 2.')
  await expect(page.getByRole('list', { name: 'Files' })).toContainText('45 passages')

  const name = page.getByRole('button', { name: 'prices.csv', exact: true })
  await name.press('Enter')
  await expect(builder.dialog.getByRole('listitem').first()).toContainText('Part: XK-100 | Price: 500')
  await audit(page, 'passages')
  await builder.button('Last page').press('Enter')
  await expect(builder.dialog).toContainText('41–45 of 45 passages')
  await expect(builder.button('Last page')).toBeFocused()
  await builder.button('Previous page').click()
  await expect(builder.dialog.getByRole('listitem').first()).toContainText('Part: XK-120')
  await page.keyboard.press('Escape')
  await expect(name).toBeFocused()

  await builder.field('Question').fill('xk123')
  await page.keyboard.press('Enter')
  const found = page.getByRole('list', { name: 'Passages' }).getByRole('listitem').first()
  await expect(found).toContainText('Part: XK-123 | Price: 523')
  await page
    .locator('input[type=file][accept*=".csv"]')
    .setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer: Buffer.from(prices(700)) })
  await expect(found).toContainText('Part: XK-123 | Price: 723')
})

test.describe('on Dry run', () => {
  test.use({ hasProvider: false })

  test('the helpdesk answers from its articles, gates its ticket, and travels as a zip', async ({
    page,
    builder,
    baton,
  }) => {
    await page.goto('/')
    await builder.button('Use the Helpdesk template').click()
    await builder.button('Create project').click()
    await builder.send('Why does my VPN keep disconnecting?')
    await expect(builder.reply('helpdeskAgent')).toContainText('Error 809')
    await expect(page.getByRole('list', { name: 'Sources' })).toContainText('network.md')
    await builder.send('Please file a ticket.')
    await builder.button('Approve').click()
    await expect(builder.reply('helpdeskAgent').last()).toContainText(/IT-\d{6}/)

    const draft = await baton.draft('helpdesk')
    await page.goto('/')
    await builder.button('Actions for helpdesk').click()
    const item = page.getByRole('menuitem', { name: 'Export as YAML' })
    const [download] = await Promise.all([page.waitForEvent('download'), item.click()])
    expect(download.suggestedFilename()).toBe('helpdesk.zip')

    await baton.reset()
    const uploads: string[] = []
    page.on('request', (request) => request.url().endsWith('/api/v1/files') && uploads.push(request.method()))
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), builder.button('Import').click()])
    await chooser.setFiles({
      name: 'a.zip',
      mimeType: 'application/zip',
      buffer: await readFile(await download.path()),
    })
    await builder.row('helpArticles').click()
    await expect(page.getByRole('list', { name: 'Files' }).getByText(/\d passages/)).toHaveCount(3)
    expect([await baton.draft('helpdesk'), uploads]).toEqual([draft, ['POST', 'POST', 'POST']])
  })
})
