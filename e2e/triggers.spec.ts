import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test.use({ timezoneId: 'Europe/Berlin' })

test('an HTTP endpoint and a schedule are added through their forms, and go live', async ({ page, baton, builder }) => {
  const { canvas, dialog } = builder
  baton.script = ({ lastMessage }) => `Done: ${lastMessage.content}`
  await builder.openAgent('desk')

  await builder.button('Add Trigger', canvas).click()
  await expect(dialog.getByRole('heading', { level: 3 })).toHaveText([
    'Chat Channels',
    'API Endpoints',
    'Event Sources',
  ])
  await builder.choice('HTTP Endpoint').click()
  await builder.field('Service Path').fill('orders')
  await builder.field('Task').fill('Check order {{ event.order.id }}.')
  await audit(page, 'http trigger')
  await builder.button('Add Trigger', dialog).click()

  await builder.button('Add Trigger', canvas).click()
  await builder.choice('Schedule').click()
  await dialog.getByLabel('Repeat').selectOption('Every week')
  await dialog.getByLabel('Time', { exact: true }).fill('08:30')
  await dialog.getByRole('checkbox', { name: 'Thu' }).check()
  const nextTimes = dialog.getByRole('region', { name: 'Next times' })
  await expect(nextTimes).toContainText('Every Monday and Thursday at 08:30 (Europe/Berlin)')
  await expect(nextTimes.getByRole('listitem')).toHaveText(Array(3).fill(/(Monday|Thursday).* 08:30/))
  await audit(page, 'schedule trigger')
  await dialog.getByLabel('Repeat').selectOption('Custom (cron)')
  await builder.field('Cron Expression').fill('30 25 * * 1-5')
  await expect(dialog.getByRole('alert')).toContainText('"25" cannot be the hour')
  await builder.field('Cron Expression').fill('30 7 * * 1-5')
  await builder.button('Add Trigger', dialog).click()
  await expect(canvas.getByRole('group', { name: 'Trigger schedule', exact: true })).toContainText('Weekdays at 07:30')

  await builder.button('Publish').click()
  await builder.button('Publish', dialog).click()
  await expect(dialog.getByRole('region', { name: 'httpEndpoint' })).toContainText('{"order":{"id":"your id"}}')
  await expect(dialog.getByRole('region', { name: 'schedule' })).toContainText('Weekdays at 07:30 (Europe/Berlin)')
  const { body } = await baton.send('POST', '/p/shop/orders', { order: { id: 20817 } })
  expect(body).toMatchObject({ output: 'Done: Check order 20817.' })
})
