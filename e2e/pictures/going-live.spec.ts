import { example } from '../../apps/server/src/testing/api-client.ts'
import { calling } from '../../apps/server/src/testing/scripts.ts'
import type { Script } from '../../packages/adapters/src/testing/scripted-model-server.ts'
import { picture } from '../fixtures/picture.ts'
import type { ServedBaton } from '../fixtures/served-baton.ts'
import { SECRET, say, signToken, test } from '../fixtures/shop.ts'
import { expect } from '../fixtures/test.ts'

test.skip(!process.env.BATON_SCREENSHOTS, 'Set BATON_SCREENSHOTS to take the pictures of the guides on going live.')
test.use({ viewport: { width: 1280, height: 760 } })

const NAME = 'online-shop'
const WHERE = 'Where is the parcel for order 20817?'
const TORN = 'The jacket in order 20817 came torn. Please refund all 80 euros.'
const PERSON = 'I was charged twice for order 20790. I want to talk to a person.'
const SIZE = 'I wear size 42 in boots. Please remember that.'
const BOOTS = 'Which size of the Fell boots should I order?'
const RETURN = 'How long do I have to return my jacket?'
const CARD = 'Was order 20817 paid with my card 4111 1111 1111 1111?'

/** For each message, the answer, and the call that comes before it. */
const REPLIES: Record<string, [answer: string, call?: [string, object]]> = {
  'Look up order 20817.': ['It has been delivered.', ['getOrder', { order: '20817' }]],
  [WHERE]: ['Order 20817, your rain jacket in size M, has been delivered.', ['getOrder', { order: '20817' }]],
  [TORN]: [
    'I am sorry about the jacket. I have refunded €80, which will arrive within 5 business days.',
    ['refundOrder', { order: '20817', amount: 80 }],
  ],
  [PERSON]: ['', ['askForPerson', { summary: 'Was charged twice for order 20790, and wants one payment back.' }]],
  [SIZE]: ['Noted: size 42 in boots.', ['remember', { fact: 'Wears size 42 in boots.' }]],
  [BOOTS]: ['You told me that you wear size 42, so I would order those.'],
  [RETURN]: ['You have 14 days from delivery to send the jacket back.'],
  [CARD]: ['I cannot see card numbers, and you never need to send one here.'],
  'Do you ship to Austria?': ['Yes. Parcels to Austria take 3 to 5 business days.'],
  'Can I change the address for order 20851?': ['Yes, until it leaves our warehouse. What is the new address?'],
  'Is the Ridge tent waterproof?': ['Yes, it is made for heavy rain.'],
}

const assistant: Script = ({ body: { messages } }) => {
  const asked = messages.findLastIndex(({ role }) => role === 'user')
  const [, [answer, call]] = Object.entries(REPLIES).find(([message]) =>
    messages[asked].content.includes(message.slice(0, 25)),
  )
  const hasCalled = messages.slice(asked).some(({ tool_calls }) => tool_calls?.[0].function.name === call?.[0])
  return call && !hasCalled ? calling(call) : answer
}

const tokenOf = (name: string) => {
  const first = name.split(' ')[0].toLowerCase()
  return signToken(`c-${1000 + first.charCodeAt(0)}`, 600, { name, email: `${first}@example.com` })
}

/** Publishes the Online shop template for signed-in customers, and returns the way in which one writes. */
async function publishShop(baton: ServedBaton, origins: string[] = []) {
  const document = example(NAME)
  Object.assign(document.triggers.websiteChat, { access: 'token', tokenSecret: { secret: 'SHOP_TOKEN' }, origins })
  await baton.trpc.projects.create.mutate({ document })
  const secret = { value: SECRET, hosts: ['token-secret.invalid'], projects: [NAME] }
  await baton.send('PUT', '/api/v1/secrets/SHOP_TOKEN', secret)
  await baton.send('POST', `/api/v1/projects/${NAME}/publish`)

  return async (customer: string, message: string, feedback?: object) => {
    const headers = { authorization: `Bearer ${tokenOf(customer)}` }
    await baton.send('POST', `/p/${NAME}/shop/chat`, { sessionId: 'web', message }, headers)
    if (!feedback) return
    const { body } = await baton.send('GET', `/p/${NAME}/shop/sessions/web`, undefined, headers)
    await baton.send('POST', `/p/${NAME}/shop/runs/${body.messages.at(-1).runId}/feedback`, feedback, headers)
  }
}

const STOREFRONT = `<meta charset="utf-8"><style>
  body { margin: 0; font: 16px system-ui, sans-serif; color: #1c2b29; background: #f6f5f1 }
  h1 { margin: 0; padding: 20px 48px; background: #fff; font-size: 22px; border-bottom: 1px solid #e2e0d8 }
  main { width: 440px; padding: 16px 48px }
  article { margin: 14px 0; padding: 18px 22px; border-radius: 10px; background: #fff; line-height: 1.7 }
</style><main><h2>Your orders</h2>
  <article><b>Order 20817</b><br>Rain jacket, size M · €80<br>Delivered</article>
  <article><b>Order 20644</b><br>Wool socks, three pairs · €24<br>Delivered</article>
  <article><b>Order 20129</b><br>Daypack, 22 litres · €65<br>Delivered</article>
</main>`

test.beforeEach(({ baton }) => {
  baton.script = assistant
})

test('publishing and rolling back', async ({ page, builder }) => {
  await page.setViewportSize({ width: 1280, height: 820 })
  await builder.openExample(NAME)
  await builder.button('Publish').click()
  await builder.field('Note').fill('First version')
  await builder.button('Publish', builder.dialog).click()
  await builder.button('Done').click()
  await builder.row('shopAssistant').click()
  await builder.field('Instructions').press('ControlOrMeta+End')
  await page.keyboard.type('Unused goods can be returned within 30 days.\n')
  await builder.button('Publish').click()
  await builder.field('Note').fill('State the return period')
  await expect(builder.detail('Changes')).toContainText('30 days')
  await picture(page, 'publish')
  await builder.button('Publish', builder.dialog).click()
  await builder.button('Done').click()
  await page.getByRole('link', { name: 'Versions' }).click()
  await expect(builder.button('Roll back to v1')).toBeVisible()
  await page.setViewportSize({ width: 1280, height: 380 })
  await picture(page, 'versions')
})

test('the widget, and a customer who is remembered', async ({ page, baton, shop }) => {
  const write = await publishShop(baton, [shop.url])
  shop.embed = `${STOREFRONT}<script src="${baton.url}/p/${NAME}/shop/embed.js" data-token="${tokenOf('Ada Byron')}" async></script>`
  const chat = page.frameLocator('iframe')
  await page.setViewportSize({ width: 1040, height: 620 })
  await page.goto(shop.url)
  await page.getByRole('button', { name: 'Chat' }).click()
  await chat.getByRole('button', { name: WHERE }).click()
  await expect(chat.getByRole('button', { name: 'Good answer' })).toBeVisible()
  await picture(page, 'chat-widget')

  await write('Ada Byron', SIZE)
  await chat.getByRole('button', { name: 'New Chat', exact: true }).click()
  await say(chat, BOOTS)
  await expect(chat.getByRole('log')).toContainText('size 42')
  await page.setViewportSize({ width: 1280, height: 620 })
  await page.goto(`/projects/${NAME}/conversations`)
  await page.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click()
  await expect(page.getByText('Wears size 42 in boots.')).toBeVisible()
  await picture(page, 'customer-memory')
})

test("the chat's look, and the forms of other triggers", async ({ page, baton, builder }) => {
  const { canvas, dialog } = builder
  await builder.openExample(NAME)
  await builder.row('websiteChat').click()
  await page.getByRole('figure', { name: 'Preview' }).scrollIntoViewIfNeeded()
  await picture(page, 'chat-appearance')

  await builder.row('shopAssistant').click()
  await builder.button('Add Trigger', canvas).click()
  await expect(builder.choice('Slack')).toBeVisible()
  await picture(page, 'add-trigger')
  await builder.choice('Slack').click()
  await expect(dialog.getByRole('link', { name: 'Create App in Slack' })).toBeVisible()
  await picture(page, 'slack-trigger')

  // The guide's steps for a webhook.
  await page.reload()
  await builder.button('Add Trigger', canvas).click()
  await builder.choice('HTTP Endpoint').click()
  await builder.field('Service Path').fill('orders')
  await builder.field('Task').fill('Look up order {{ event.order.id }}.')
  await builder.button('Add Trigger', dialog).click()
  await builder.button('Publish').click()
  await builder.button('Publish', dialog).click()
  await builder.button('Done').click()
  const { body } = await baton.send('POST', `/p/${NAME}/orders`, { order: { id: 20817 } })
  expect(body).toMatchObject({ status: 'completed', output: expect.stringContaining('delivered') })
})

test('a guardrail', async ({ page, builder }) => {
  await page.setViewportSize({ width: 1280, height: 900 })
  await builder.openExample(NAME)
  await builder.send(CARD)
  await expect(builder.reply('shopAssistant')).toContainText('never need')
  await builder.row('cardNumbers').click()
  await builder.field('Text to try').fill('My card is 4111 1111 1111 1111')
  const outcome = page.getByRole('status', { name: 'Outcome' })
  await expect(outcome).toContainText('[card number]')
  await outcome.scrollIntoViewIfNeeded()
  await picture(page, 'guardrail')
})

test('an approval in the inbox', async ({ page, baton, builder }) => {
  const write = await publishShop(baton)
  await write('Ada Byron', WHERE)
  await write('Ada Byron', TORN)
  await page.setViewportSize({ width: 1280, height: 640 })
  await page.goto('/approvals')
  await expect(builder.button('Approve')).toBeVisible()
  await picture(page, 'approval-inbox')
})

test('a person takes over', async ({ page, baton, builder }) => {
  const write = await publishShop(baton)
  await write('Tomas Novak', PERSON)
  await page.setViewportSize({ width: 1280, height: 680 })
  await page.goto('/approvals')
  await builder.button('Take Over').click()
  await builder.field('Reply to the customer').fill('Hello Tomas, I can see both payments. I have sent one back.')
  await builder.button('Reply').click()
  const transcript = page.getByRole('log', { name: 'Transcript' })
  await expect(transcript).toContainText('both payments')
  await write('Tomas Novak', 'Thank you! When will it arrive?')
  await expect(transcript).toContainText('When will it arrive?')
  await picture(page, 'handover')
})

test('conversations and ratings', async ({ page, baton, builder }) => {
  const write = await publishShop(baton)
  await write('Mei Tanaka', 'Do you ship to Austria?', { rating: 'up' })
  await write('Omar Haddad', 'Can I change the address for order 20851?', { rating: 'up' })
  await write('Lena Fischer', 'Is the Ridge tent waterproof?', { rating: 'up' })
  await write('Tomas Novak', PERSON)
  await write('Ada Byron', WHERE)
  await write('Ada Byron', RETURN, { rating: 'down', comment: 'It said 14 days, but your site says 30.' })

  await page.setViewportSize({ width: 1280, height: 680 })
  await page.goto(`/projects/${NAME}/conversations`)
  await page.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click()
  await expect(builder.button('Make a test')).toBeVisible()
  await picture(page, 'conversations')

  await page.setViewportSize({ width: 1280, height: 520 })
  await page.getByRole('link', { name: 'Runs', exact: true }).click()
  await expect(page.getByRole('figure', { name: 'Satisfaction' })).toContainText('75%')
  await page.getByRole('combobox', { name: 'Rating' }).selectOption('Rated down')
  const rows = page.getByRole('list', { name: 'Runs' }).getByRole('link')
  await expect(rows).toHaveCount(1)
  await rows.click()
  await expect(builder.button('Make a test')).toBeVisible()
  await picture(page, 'rating')
})
