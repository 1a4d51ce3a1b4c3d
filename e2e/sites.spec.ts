import { gate, toolResults } from '../apps/server/src/testing/scripts.ts'
import { linksTo, serveSite, sitePage } from '../packages/adapters/src/testing/serve-site.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a site is added, read, looked through, read again and removed, and an agent links to its pages', async ({
  page,
  builder,
  baton,
}) => {
  const slow = gate()
  const site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /articles/staff',
    '/': sitePage('Home', linksTo('/articles/refunds', '/articles/parcels', '/articles/staff')),
    '/articles/refunds': sitePage('Refunds', 'A refund takes a week.'),
    '/articles/parcels': (_, response) => void slow.opened.then(() => response.end(sitePage('Parcels', 'Two days.'))),
  })
  const name = site.origin.replace('http://', '')
  const row = page.getByRole('list', { name: 'Sites' }).getByRole('listitem')
  const dialog = (title: string) => page.getByRole('dialog', { name: title })
  async function choose(action: string) {
    await builder.button(`Actions for ${name}`).click()
    await page.getByRole('menuitem', { name: action }).click()
  }

  await builder.openAgent('desk')
  await builder.addTool('Use Knowledge Base')
  await builder.button('Create Knowledge Base').click()
  await builder.field('Knowledge Base Name').fill('help')
  await builder.button('Create Knowledge Base').click()
  await builder.button('Save Tool').click()
  await builder.button('Add Site').click()
  await dialog('Add Site').getByLabel('URL').fill(site.origin)
  const paths = dialog('Add Site').getByLabel('Paths to Include')
  await paths.fill('articles')
  await paths.press('Enter')
  await expect(dialog('Add Site')).toContainText('A path begins with /')
  await audit(page, 'add site')
  await paths.fill(`${site.origin}/articles/*`)
  await paths.press('Enter')
  await expect(row).toContainText(/Reading \d of 4 pages/)
  slow.open()
  await expect(row).toContainText('2 pages · 2 skipped · read just now')
  await builder.button('Done').click()

  baton.script = (request) =>
    toolResults(request)[0] ? 'A week.' : { toolCalls: [{ name: 'searchHelp', arguments: { query: 'refund' } }] }
  await builder.send('When do I get my refund?')
  await builder.button('Refunds', page.getByRole('list', { name: 'Sources' })).click()
  await expect(dialog('Refunds').getByRole('link')).toHaveAttribute('href', `${site.origin}/articles/refunds`)
  await page.keyboard.press('Escape')

  await builder.row('help').click()
  await choose('Show pages')
  await builder.button('1 passage of Refunds').click()
  await expect(dialog('Refunds')).toContainText('A refund takes a week.')
  await page.keyboard.press('Escape')
  await page.getByRole('radio', { name: 'Skipped (2)' }).click()
  await expect(page.getByRole('list', { name: 'Pages' })).toContainText(
    '/articles/staffThe site’s robots.txt forbids it.',
  )
  await audit(page, 'site pages')
  await page.keyboard.press('Escape')

  await builder.field('Question').fill('refund')
  await builder.field('Question').press('Enter')
  const passages = page.getByRole('list', { name: 'Passages' })
  await expect(passages).toContainText('takes a week')
  site.pages['/articles/refunds'] = sitePage('Refunds', 'A refund takes a day.')
  await choose('Read again')
  await expect(passages).toContainText('takes a day')

  await choose('Remove')
  await expect(row).toHaveCount(0)
  await expect(builder.button('Add Site')).toBeFocused()
  await site.close()
})
