import { toolResults } from '../apps/server/src/testing/scripts.ts'
import { listen } from '../packages/adapters/src/testing/listen.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('an address becomes a named value, which Settings changes and deletes', async ({ page, builder, baton }) => {
  const shop = await listen((request, response) => response.end(`Asked for ${request.url}`))
  const name = await baton.createProject({
    agents: { desk: { tools: { stock: { kind: 'connection', connection: 'shop', operation: 'stock' } } } },
    connections: { shop: { kind: 'http', url: `${shop.origin}/laptop`, operations: { stock: { path: '/stock' } } } },
  })
  baton.script = (request) => toolResults(request).join() || { toolCalls: [{ name: 'stock', arguments: {} }] }
  await builder.open(name)
  await builder.row('shop').click()
  const toggle = builder.button('Named value for Base URL')
  const chosen = page.getByRole('combobox', { name: 'Base URL', exact: true })
  await toggle.press('Enter')
  await expect(toggle).toBeFocused()
  await chosen.selectOption('Add a value…')
  await builder.field('Value Name').fill('SHOP_URL')
  await expect(builder.field('On This Server')).toHaveValue(`${shop.origin}/laptop`)
  await builder.button('Save value').click()
  await expect(chosen).toHaveAccessibleDescription(/On this server: .*\/laptop/)
  await audit(page, 'named value')
  await builder.saved()
  expect((await baton.send('GET', `/api/v1/projects/${name}`)).body.connections.shop.url).toEqual({ env: 'SHOP_URL' })

  await page.goto('/settings')
  const row = page.getByRole('listitem').filter({ hasText: 'SHOP_URL' })
  await expect(row).toContainText(`Used by ${name}`)
  await builder.button('Change SHOP_URL').click()
  await builder.field('On This Server').fill(`${shop.origin}/staging`)
  await audit(page, 'change a value')
  await builder.button('Save value').click()
  await expect(row).toContainText('/staging')
  expect((await baton.run(name, 'Go')).output).toBe('Asked for /staging/stock')

  await builder.button('Delete SHOP_URL').click()
  await builder.button('Delete value').click()
  await expect(row).toContainText(`SHOP_URL MissingNeeded by ${name}`)
  await row.getByRole('link', { name }).click()
  await expect(chosen).toHaveAccessibleDescription(/no value named SHOP_URL/)
  await toggle.click()
  await expect(builder.field('Base URL')).toHaveValue('')
})
