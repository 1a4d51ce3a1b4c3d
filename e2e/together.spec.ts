import { audit } from './fixtures/audit.ts'
import { Builder } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

test('two people write in one text, follow a rename, and undo only their own', async ({
  page,
  browser,
  baton,
  builder,
}) => {
  await builder.openExample('support-desk')
  const other = new Builder(await (await browser.newContext({ baseURL: baton.url })).newPage(), baton)
  await other.open('support-desk')
  const agent = async (name: string) => (await baton.draft('support-desk')).agents[name]

  for (const one of [builder, other]) await one.row('shippingInfoAgent').click()
  await expect(page.getByRole('list', { name: 'Also here' }).getByRole('button')).toHaveAccessibleName(
    'Another tab, at Shipping Information Specialist',
  )
  await builder.button('Overview', builder.canvas).click()
  await expect(builder.card('shippingInfoAgent')).toContainText('Another tab is here')
  await builder.card('shippingInfoAgent').locator('[data-title]').click()
  await audit(page, 'together')

  const [mine, theirs] = ['Always give the tracking link.', 'Never promise a Sunday delivery.']
  for (const one of [builder, other]) await one.field('Instructions').press('ControlOrMeta+End')
  await Promise.all([page.keyboard.type(mine, { delay: 40 }), other.page.keyboard.type(theirs, { delay: 40 })])
  for (const words of [mine, theirs])
    await expect.poll(async () => (await agent('shippingInfoAgent')).instructions).toContain(words)
  await expect(other.field('Instructions')).toContainText(mine)

  await builder.field('Role').fill('Parcel Expert')
  await other.field('Agent Name').fill('parcelAgent')
  await other.field('Agent Name').press('Enter')
  await expect(builder.card('parcelAgent')).toBeVisible()
  await expect(other.card('parcelAgent')).toContainText('Parcel Expert')

  const draft = await baton.draft('support-desk')
  await baton.send('PUT', '/api/v1/projects/support-desk', { ...draft, agents: { ...draft.agents, byApi: {} } })
  await expect(builder.row('byApi')).toBeVisible()

  // Undo outlasts a visit to another page.
  await page.getByRole('link', { name: 'Settings' }).click()
  await expect(builder.canvas).toBeHidden()
  await page.goBack()
  await builder.button('Undo').click()
  await expect
    .poll(() => agent('parcelAgent'))
    .toMatchObject({ role: 'Shipping Information Specialist', instructions: expect.stringContaining(theirs) })
  expect(await agent('byApi')).toEqual({})

  await other.page.context().close()
  await expect(page.getByRole('list', { name: 'Also here' })).toBeHidden()
})
