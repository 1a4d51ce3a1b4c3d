import { STAND_INS, type StandIn } from '../packages/adapters/src/triggers/testing/index.ts'
import { nameInWords } from '../packages/spec/src/index.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const services: StandIn[] = []
test.afterEach(() => Promise.all(services.splice(0).map((service) => service.close())))

async function start(kind: string, projectUrl = '') {
  const service = await STAND_INS[kind](projectUrl)
  services.push(service)
  return service
}

test('a Telegram bot is set up in its form, answers, and shows on the canvas why it fails', async ({
  page,
  baton,
  builder,
}) => {
  const { canvas, dialog, inspector } = builder
  const telegram = await start('telegram-polling')
  baton.script = ({ lastMessage }) => `**Re:** ${lastMessage.content}`
  await builder.openAgent('desk')
  await builder.button('Add Trigger', canvas).click()
  await expect(builder.choice('Salesforce')).toBeInViewport({ ratio: 1 })
  await builder.choice('Telegram').click()
  await builder.button('Add Trigger', dialog).click()
  await expect(dialog.getByRole('alert')).toContainText('@BotFather')
  await builder.button('Advanced', dialog).click()
  await builder.field('API URL').fill(`${telegram.line.origin}/ `)
  await dialog.getByLabel('Bot Token').selectOption({ label: 'Add a secret…' })
  await page.getByLabel('Secret Name').fill(`BOT_${Date.now()}`)
  await page.getByLabel('Value', { exact: true }).fill(Object.values(telegram.secrets)[0])
  await builder.button('Save secret').click()
  await expect(dialog.getByLabel('Bot Token')).toHaveValue(/^BOT_/)
  await builder.button('Test Connection').click()
  await expect(dialog.getByRole('status')).toHaveText('Signed in as @shop_bot.')
  await dialog.getByLabel('Allow Attachments').press('Space')
  await audit(page, 'Telegram trigger')
  await builder.button('Add Trigger', dialog).click()

  await builder.button('Publish').click()
  await expect(dialog).toContainText('Its callers can attach files.')
  await builder.button('Publish', dialog).click()
  await expect(dialog.getByRole('region', { name: 'telegram' })).toContainText('listening')
  await builder.button('Done').click()
  await telegram.emit('Where is order 20817?')
  await expect.poll(() => telegram.chat?.textsTo(1)).toEqual(['<b>Re:</b> Where is order 20817?'])

  telegram.line.setDown(true)
  const card = canvas.getByRole('group', { name: 'Trigger telegram', exact: true })
  await expect(card).toContainText('failing')
  await card.click()
  await expect(inspector.getByRole('alert')).toContainText(`${telegram.line.origin} could not be reached`)

  await page.getByRole('link', { name: 'Runs' }).click()
  await expect(page.getByRole('list', { name: 'Runs' })).toContainText('Telegram: BOT_')
})

test('every service is tested from its form, a sample goes to the draft, and a bad event is listed', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  expectedErrors.push(/400.*triggers\.test/)
  const { canvas, inspector } = builder
  const triggers = {}
  for (const kind of ['whatsapp', 'google-chat', 'salesforce', 'sqs']) {
    const { trigger, secrets } = await start(kind)
    triggers[kind] = trigger
    for (const [name, value] of Object.entries(secrets))
      await baton.trpc.secrets.set.mutate({ name, value, hosts: ['127.0.0.1'] })
  }
  const closed = await start('telegram-polling')
  closed.line.setDown(true)
  triggers.kafka = { kind: 'kafka', agent: 'desk', brokers: `127.0.0.1:${closed.line.port}`, topic: 'orders' }
  baton.script = ({ lastMessage }) => `Handled: ${lastMessage.content}`
  await builder.open(await baton.createProject({ agents: { desk: { memory: {} } }, triggers }))
  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  await expect(builder.dialog.getByRole('region', { name: 'whatsapp' })).toContainText('Set BATON_PUBLIC_URL')
  await builder.button('Done').click()

  for (const [row, result] of [
    ['whatsapp', 'Signed in as Shop, +1 555-0100.'],
    ['google-chat', 'Signed in as bot@shop'],
    ['salesforce', 'found /event/Refund__e'],
    ['kafka', `Kafka at ${triggers.kafka.brokers} failed`],
    ['sqs', 'Found the queue orders-'],
  ]) {
    await builder.row(row).click()
    await expect(inspector.getByRole('heading', { level: 2 })).toHaveText(nameInWords(row))
    await builder.button('Test Connection').click()
    await expect(inspector.getByText(result).last()).toBeVisible()
  }
  await expect(canvas.getByText('listening')).toHaveCount(2)
  await expect(canvas.getByTitle('cannot reach Baton in local mode')).toHaveCount(2)

  await services[3].emitUnreadable()
  await builder.button('Show 1 skipped event').click()
  await expect(builder.dialog).toContainText('"other":1')
  await page.keyboard.press('Escape')

  await builder.button('Send a Sample Event').click()
  await expect(inspector.getByRole('textbox', { name: 'Sample event' })).toContainText('"text": "your text"')
  await audit(page, 'SQS trigger', true)
  await builder.button('Send to the Draft').click()
  await expect(page.getByText('Handled: your text')).toBeVisible()
})
