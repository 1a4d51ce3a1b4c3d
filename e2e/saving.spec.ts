import { gate } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { Builder } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

test('what is typed just before the page closes is kept', async ({ page, context, baton, builder }) => {
  await builder.openExample('support-desk')
  await builder.card('shippingInfoAgent').click()
  await builder.field('Role').fill('Parcel Expert')
  await builder.field('Agent Name').fill('parcelAgent')
  await page.close()

  const again = new Builder(await context.newPage(), baton)
  await again.open('support-desk')
  await expect(again.card('parcelAgent')).toContainText('Parcel Expert')
  await expect.poll(async () => (await baton.draft('support-desk')).agents.parcelAgent?.role).toBe('Parcel Expert')
})

test('a stale tab overwrites nothing, and loses nothing', async ({ page, context, baton, builder }) => {
  const agent = async () => (await baton.draft('support-desk')).agents.shippingInfoAgent
  await builder.openExample('support-desk')
  await builder.card('shippingInfoAgent').click()
  // Its saves are held up, so that it is stale however soon it would otherwise hear of the other tab's.
  const otherHasSaved = gate()
  await page.route('**/trpc/projects.save*', (route) => otherHasSaved.opened.then(() => route.continue()))
  await builder.field('Role').fill('Stale role')
  await builder.field('Description').fill('From the stale tab')

  const other = new Builder(await (await context.browser().newContext({ baseURL: baton.url })).newPage(), baton)
  await other.open('support-desk')
  await other.card('shippingInfoAgent').click()
  await other.field('Role').fill('Newer role')
  await other.saved()
  await other.page.context().close()
  otherHasSaved.open()

  await expect.poll(agent).toMatchObject({ role: 'Newer role', description: 'From the stale tab' })
  await builder.button('Review').click()
  await expect(builder.field('Your edit')).toHaveValue('Stale role')
  await audit(page, 'conflict')
  await builder.button('Use mine').click()
  await expect.poll(agent).toMatchObject({ role: 'Stale role', description: 'From the stale tab' })
})

test('the canvas opens without the checks, and stays if they cannot be loaded', async ({
  page,
  builder,
  baton,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_FAILED/)
  await page.route(/\/assets\/(?!index-|builder-).*\.js$/, (route) => route.abort())
  await builder.open(await baton.createProject({ agents: { a: { tools: { t: { kind: 'agent', agent: 'gone' } } } } }))
  await expect(builder.card('a')).toContainText('1 problem')
  await page.mouse.move(600, 400)
  await expect(page.getByText('Part of this page could not be loaded.')).toBeVisible()
  await expect(builder.card('a')).toBeVisible()
})
