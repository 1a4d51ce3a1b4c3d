import { audit } from './fixtures/audit.ts'
import { SECRET, say, storageOf, test } from './fixtures/shop.ts'
import { expect } from './fixtures/test.ts'

const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'
const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" onload="alert(1)">
  <path d="M0 0h24v24H0z" fill="#173f35"/><path d="m4 17 5.5-10 3.5 6 2-3 5 7z" fill="#fff"/></svg>`

const desk = (trigger, inputs?) => ({
  agents: {
    desk: {
      tools: {
        refund: {
          kind: 'custom',
          description: 'Pays an order back',
          parameters: { type: 'object', properties: { order: { type: 'string' }, customerId: { type: 'string' } } },
          code: "export default ({ order, customerId }) => 'Refunded **' + order + '** to ' + customerId",
          idempotent: false,
          approval: true,
          inputs,
        },
      },
    },
  },
  triggers: {
    chat: { kind: 'chat', agent: 'desk', title: 'Shop Help', welcome: 'Ask about your orders.', ...trigger },
  },
})

const callRefund = (args) => ({ text: 'Let me see.', toolCalls: [{ name: 'refund', arguments: args }] })

test("a signed-in customer's refund waits for an approver, in a widget on the shop's page", async ({
  page,
  baton,
  builder,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401.*about\.json/, /status of 503|Baton got no token/)
  baton.script = ({ lastMessage }) =>
    lastMessage.role === 'tool' ? `${lastMessage.content} ${MARKUP}` : callRefund({ order: '20817' })
  const name = await baton.createProject(desk({}, { customerId: 'context.user.sub' }))

  await builder.open(name)
  await builder.canvas.getByText('Agent Chat').click()
  await page.getByRole('combobox', { name: 'Access' }).selectOption('Signed-in users of your site')
  await expect(builder.inspector).toContainText('Tokens cannot be checked without the secret')
  await page.getByRole('combobox', { name: 'Token Secret' }).selectOption('Add a secret…')
  await builder.field('Secret Name').fill(`SHOP_${Date.now()}`)
  await builder.dialog.getByLabel('Value').fill('Too short')
  await builder.button('Save secret').click()
  await expect(builder.dialog.getByRole('alert')).toContainText('at least 32 characters')
  await builder.button('Generate').click()
  await expect(builder.dialog.getByLabel('Value')).toHaveValue(/^[\da-f]{64}$/)
  await builder.dialog.getByLabel('Value').fill(SECRET)
  await builder.button('Save secret').click()
  await expect(builder.dialog).toBeHidden()
  await page.getByLabel('Allowed Sites').fill('shop.example.com')
  await expect(builder.inspector).toContainText('"shop.example.com" is not a site')
  await page.getByLabel('Allowed Sites').fill(`${shop.url}/orders`)
  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  shop.embed = await page.getByText(/^<script/).innerText()
  await audit(page, 'ways in')

  const urls: string[] = []
  page.on('request', (request) => urls.push(request.url()))
  const chat = page.frameLocator('iframe')
  const log = chat.getByRole('log')
  shop.givesExpired = true
  await page.goto(shop.url)
  await page.getByRole('button', { name: 'Chat' }).click()
  await expect(log).toHaveText('Ask about your orders.')
  const sending = page.waitForRequest(/\/desk\/chat$/)
  await say(chat, 'Refund order 20817, please.')
  const { sessionId } = (await sending).postDataJSON()
  await expect(log).toContainText('Waiting for approval')

  await page.reload()
  await expect(log).toContainText('Refund order 20817, please.')
  await expect(log).toContainText('Waiting for approval')
  await chat.getByRole('button', { name: 'Close chat' }).click()
  await expect(page.locator('iframe')).toBeHidden()
  await expect(page.getByRole('button', { name: 'Chat' })).toBeFocused()
  await page.reload()

  const inbox = await page.context().newPage()
  await inbox.goto('/approvals')
  await expect(inbox.getByRole('article', { name: 'refund' })).toContainText('c-17')
  await inbox.getByRole('button', { name: 'Approve', exact: true }).click()
  await page.getByRole('button', { name: 'Chat, new messages: 1' }).click()
  await expect(log).toContainText(`Refunded 20817 to c-17 ${MARKUP}`)
  await expect(chat.getByRole('textbox', { name: 'Message' })).toBeFocused()
  await expect(log.locator('strong')).toHaveText('20817')
  await expect(log.locator('img, script')).toHaveCount(0)
  await expect(log).not.toContainText(/Waiting|Let me see/)

  // The site cannot say who is signed in, for a while.
  await chat.getByRole('textbox', { name: 'Message' }).fill('One more thing')
  await chat.getByRole('button', { name: 'Close chat' }).click()
  shop.isDown = true
  await page.getByRole('button', { name: 'Chat', exact: true }).click()
  await expect(chat.getByRole('alert')).toContainText('cannot be reached')
  await expect(log).toBeHidden()
  shop.isDown = false
  await chat.getByRole('button', { name: 'Try again' }).click()
  await expect(chat.getByRole('textbox', { name: 'Message' })).toHaveValue('One more thing')
  await expect(log.locator('time')).toHaveCount(1)

  // Another customer signs in, with no page load.
  expect(await storageOf(page)).toContain(sessionId)
  await chat.getByRole('button', { name: 'Close chat' }).click()
  shop.customer = 'c-99'
  await page.getByRole('button', { name: 'Chat', exact: true }).click()
  await expect(log).toHaveText('Ask about your orders.')
  expect(await storageOf(page)).toBe('')

  // The first finds the chat again, though the browser knows nothing of it, and then signs out.
  shop.customer = 'c-17'
  await page.reload()
  await chat.getByRole('button', { name: /^Refund order 20817/ }).click()
  await expect.poll(() => storageOf(page)).toContain(sessionId)
  await chat.getByRole('button', { name: 'Close chat' }).click()
  shop.customer = undefined
  await page.reload()
  await expect.poll(() => storageOf(page)).toBe('')
  expect(urls.filter((url) => url.includes('eyJ'))).toEqual([])
})

test('a visitor on a phone reads the answer as it is written, and decides a call', async ({ page, baton }) => {
  let finish = () => {}
  async function* slowly() {
    yield '<think>For builders only.</think>First this, '
    await new Promise<void>((resolve) => (finish = resolve))
    yield 'then that.'
  }
  baton.script = ({ lastMessage: { role, content } }) => {
    if (role === 'tool') return content
    return content === 'Hello' ? { text: slowly() } : callRefund({ order: '20817', customerId: 'guest' })
  }
  const name = await baton.createProject(desk({ access: 'public', approvers: 'caller' }))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const log = page.getByRole('log')
  await page.setViewportSize({ width: 360, height: 640 })
  const response = await page.goto(`/p/${name}/desk`)
  expect(response?.headers()['content-security-policy']).toMatch(/frame-ancestors 'self'$/)
  await expect(page).toHaveTitle('Shop Help')

  await say(page, 'Hello')
  await expect(log).toContainText('First this,')
  await expect(log).not.toContainText('For builders only')
  await page.reload()
  await expect(log).toContainText('First this,')
  finish()
  await expect(log).toContainText('First this, then that.')
  await expect(log).not.toContainText('For builders only')

  await say(page, 'I want my money back.')
  const card = page.getByRole('region', { name: 'Refund' })
  await expect(card).toContainText('20817')
  await expect(card).not.toContainText(/Pays an order back|customerId/)
  await audit(page, 'hosted chat')
  await card.getByRole('button', { name: 'Approve' }).click()
  await expect(log).toContainText('Refunded 20817 to guest')

  await page.getByRole('button', { name: 'New Chat' }).click()
  await expect(log).toHaveText('Ask about your orders.')
  await page.reload()
  await expect(log).toHaveText('Ask about your orders.')
})

test('a chat that cannot be loaded says so, and does not cover a phone', async ({
  page,
  baton,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/frame-ancestors|Allowed Sites|status of 404/)
  const name = await baton.createProject(desk({ access: 'public' }))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  shop.embed = `<script src="${baton.url}/p/${name}/desk/embed.js" async></script>`
  await page.setViewportSize({ width: 360, height: 640 })
  await page.goto(shop.url)
  await page.getByRole('button', { name: 'Chat' }).click()
  await page.reload()
  await expect(page.getByRole('status')).toContainText('not available right now')
  await expect(page.locator('iframe')).toBeHidden()
  await page.getByRole('button', { name: 'Close' }).click()
  await expect(page.getByRole('status')).toBeHidden()

  expect((await page.goto('/p/renamed/desk'))?.status()).toBe(404)
  await expect(page.getByRole('alert')).toHaveText('This chat is no longer available at this address.')
})

test('a visitor gets back to a request that waits, and a refund is paid once', async ({
  page,
  baton,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401/)
  baton.script = ({ lastMessage: { role, content } }) => {
    if (role === 'tool') return { status: 400, body: { error: { message: 'Down' } } }
    return content === 'Hello' ? 'Hi.' : callRefund({ order: '20817', customerId: 'guest' })
  }
  const name = await baton.createProject(desk({ access: 'public', approvers: 'caller' }))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const log = page.getByRole('log')
  await page.goto(`/p/${name}/desk`)
  await say(page, 'Hello')
  await expect(log).toContainText('Hi.')
  const other = await page.context().newPage()
  await other.goto(page.url())
  await expect(other.getByRole('log')).toContainText('Hi.')

  const refusal = { status: 401, json: { error: { code: 'key-needed', message: '' } } }
  await page.route('**/chat', (route) => route.fulfill(refusal))
  await say(page, 'I want my money back.')
  await expect(page.getByRole('alert')).toContainText('only for programs')
  await page.unrouteAll()
  await page.reload()
  await expect(log).toContainText('Hi.')

  await say(page, 'I want my money back.')
  await expect(page.getByRole('region', { name: 'Refund' })).toBeVisible()
  await other.reload()
  await other.getByRole('region', { name: 'Refund' }).getByRole('button', { name: 'Approve' }).click()
  await page.reload()
  await expect(log).toContainText('Part of your request may already have been carried out.')

  baton.script = ({ lastMessage }) => lastMessage.content
  await page.getByRole('button', { name: 'Try again' }).dblclick()
  await expect(log).toContainText('Refunded 20817 to guest')
  await expect(log.getByText('I want my money back.')).toHaveCount(1)
  await page.reload()
  await expect(log).toContainText('Refunded 20817 to guest')
  await expect(log).not.toContainText('could not answer')
})

test('a visitor writes on while an approval waits, and finds that chat from another tab', async ({
  page,
  baton,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/)
  baton.script = ({ lastMessage: { content } }) =>
    content === 'Refund me' ? callRefund({ order: '20817' }) : `Re: ${content}`
  const name = await baton.createProject(desk({ access: 'public', approvers: 'caller' }))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const other = await page.context().newPage()
  await Promise.all([page, other].map((tab) => tab.goto(`/p/${name}/desk`)))
  await expect(other.getByRole('log')).toBeVisible()
  const [log, box] = [page.getByRole('log'), page.getByRole('textbox', { name: 'Message' })]
  await box.fill('Refund')
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true })
  await say(page, 'Refund me')
  await expect(page.getByRole('region', { name: 'Refund' })).toBeVisible()
  const notes = Array.from({ length: 10 }, (_, index) => `Note ${index}.`)
  for (const note of notes) {
    await say(page, note)
    await expect(box).toBeEmpty()
  }
  await say(page, 'One too many')
  await expect(page.getByRole('alert')).toContainText('No more messages can wait')
  await expect(box).toHaveValue('One too many')
  await page.reload()
  await expect(log).toContainText('Note 9.Sent. It will be answered after the decision.')

  await say(other, 'Hello')
  await expect(other.getByRole('log')).toContainText('Re: Hello')
  await other.getByRole('button', { name: 'Earlier chats' }).click()
  await other.getByRole('button', { name: /^Refund me.*Waiting for approval/ }).click()
  await other.getByRole('button', { name: 'Approve' }).click()
  await expect(log.getByText(/^Re: Note/)).toHaveText(notes.map((note) => `Re: ${note}`))
  await expect(log.getByText(/^Refund( me)?$/)).toHaveCount(1)
})

test("a chat gets its look in the form, and speaks the shop's language", async ({ page, baton, builder, shop }) => {
  baton.script = () => 'It ships **today**.'
  const trigger = { access: 'public', origins: [shop.url], allowAttachments: true }
  const name = 'shop'
  await baton.send('PUT', `/api/v1/projects/${name}`, { format: 1, name, ...desk(trigger) })
  await builder.open(name)
  await builder.canvas.getByText('Agent Chat').click()
  const preview = page.getByRole('figure', { name: 'Preview' })
  const picker = builder.inspector.locator('input[type=file]').first()
  await picker.setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: Buffer.from('No picture') })
  await expect(builder.inspector).toContainText('logo.png cannot be read as a picture')
  await picker.setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) })
  await expect(preview.locator('header img')).toHaveAttribute('src', /^data:image\/webp/)
  await builder.field('Colour').fill('fd0')
  await expect(preview.locator('header')).toHaveCSS('background-color', 'rgb(255, 221, 0)')
  await builder.field('Starter Questions').fill('Where is my order?\nHow do returns work?')
  await expect(preview).toContainText('How do returns work?')
  await page.getByLabel('Preview language').selectOption('German')
  await expect(preview.locator('textarea')).toHaveAttribute('placeholder', 'Nachricht schreiben')
  await builder.saved()
  await baton.send('POST', `/api/v1/projects/${name}/publish`)

  const urls: string[] = []
  page.on('request', (request) => urls.push(request.url()))
  Object.assign(shop, { lang: 'ar-EG', embed: `<script src="${baton.url}/p/${name}/desk/embed.js" async></script>` })
  await page.goto(shop.url)
  const launcher = page.getByRole('button', { name: 'الدردشة' })
  await expect(launcher).toHaveCSS('background-color', 'rgb(255, 221, 0)')
  await expect(launcher).toHaveCSS('color', 'rgb(0, 0, 0)')
  expect((await launcher.boundingBox())?.x).toBe(20)
  await page.setViewportSize({ width: 390, height: 844 })
  await launcher.click()
  const chat = page.frameLocator('iframe')
  await chat.getByRole('button', { name: 'Where is my order?' }).click()
  expect(await page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 })
  await expect(chat.getByRole('log')).toHaveCSS('direction', 'rtl')
  await expect(chat.getByText('It ships')).toHaveCSS('direction', 'ltr')
  await chat
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'a.txt', mimeType: '', buffer: Buffer.alloc(0) })
  await expect(chat.getByRole('alert')).toHaveText('الملف a.txt فارغ.')
  expect(urls.flatMap((url) => /\/assets\/(\w\w)-/.exec(url)?.[1] ?? [])).toEqual(['ar'])

  await page.evaluate(() => document.documentElement.setAttribute('lang', 'fr'))
  await chat.getByRole('button', { name: 'Fermer le chat' }).click()
  await page.goto(`/p/${name}/desk?lang=he`)
  await page.getByRole('button', { name: 'Where is my order?' }).click()
  await page.getByRole('button', { name: 'תשובה טובה' }).click()
  await expect(page.getByRole('textbox', { name: 'הערה' })).toBeVisible()
  await audit(page, 'hosted chat in yellow', true)
})

test("a request shows the fields of an operation's body, with all their digits", async ({ page, baton }) => {
  const parameters = { type: 'object', properties: { body: { type: 'object' } } }
  const refund = { kind: 'custom', approval: true, parameters, code: 'export default () => 1' }
  const name = await baton.createProject({
    agents: { desk: { tools: { refund } } },
    triggers: { chat: { kind: 'chat', agent: 'desk', path: '/help', access: 'public', approvers: 'caller' } },
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  baton.script = () => ({ toolCalls: [{ name: 'refund', arguments: '{"body":{"order":9007199254740993}}' }] })
  await page.goto(`/p/${name}/help`)
  await page.getByRole('textbox').fill('Refund it.')
  await page.keyboard.press('Enter')
  const card = page.getByRole('region', { name: 'Refund' })
  await expect(card.getByRole('term')).toHaveText(['Order'])
  await expect(card.getByRole('definition')).toHaveText(['9007199254740993'])
})
