import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { audit } from './fixtures/audit.ts'
import { test as base, expect } from './fixtures/test.ts'

const SECRET = 'a secret that only the shop and Baton know'
const MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script>'

function signToken(sub: string, seconds: number): string {
  const claims = { sub, exp: Math.floor(Date.now() / 1000) + seconds }
  const signed = [{ alg: 'HS256' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  return `${signed}.${createHmac('sha256', SECRET).update(signed).digest('base64url')}`
}

/** A shop on another site than Baton's. The first token that it gives out has expired. */
const test = base.extend<{ shop: { url: string; customer: string; embed: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async shop({}, use) {
    const shop = { url: '', customer: 'c-17', embed: '' }
    let tokens = 0
    const server = createServer(({ url }, response) => {
      if (url === '/baton-token')
        return response.end(JSON.stringify({ token: signToken(shop.customer, tokens++ ? 600 : -60) }))
      response.setHeader('content-type', 'text/html')
      response.end(`<!doctype html><meta name="viewport" content="width=device-width"><h1>Shop</h1>${shop.embed}`)
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    shop.url = `http://localhost:${server.address().port}`
    await use(shop)
    server.close().closeAllConnections()
  },
})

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

async function say(chat, message: string): Promise<void> {
  await chat.getByRole('textbox', { name: 'Message' }).fill(message)
  await chat.getByRole('button', { name: 'Send' }).click()
}

test("a signed-in customer's refund waits for an approver, in a widget on the shop's page", async ({
  page,
  baton,
  builder,
  shop,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 401.*about\.json/)
  baton.script = ({ lastMessage }) =>
    lastMessage.role === 'tool' ? `${lastMessage.content} ${MARKUP}` : callRefund({ order: '20817' })
  const name = await baton.createProject(desk({}, { customerId: 'context.user.sub' }))

  await builder.open(name)
  await builder.canvas.getByText('Agent Chat').click()
  await page.getByRole('combobox', { name: 'Access' }).selectOption('Signed-in users of your site')
  await expect(builder.inspector).toContainText('Tokens cannot be checked without the secret')
  await page.getByRole('combobox', { name: 'Token Secret' }).selectOption('Add a secret…')
  await builder.field('Secret Name').fill(`SHOP_${Date.now()}`)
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

  const inbox = await page.context().newPage()
  await inbox.goto('/approvals')
  await expect(inbox.getByRole('article', { name: 'refund' })).toContainText('c-17')
  await inbox.getByRole('button', { name: 'Approve', exact: true }).click()
  await expect(log).toContainText(`Refunded 20817 to c-17 ${MARKUP}`)
  await expect(log.locator('strong')).toHaveText('20817')
  await expect(log.locator('img, script')).toHaveCount(0)
  await expect(log).not.toContainText(/Waiting|Let me see/)

  // The browser still has the first customer's session id.
  shop.customer = 'c-99'
  const asked = page.waitForResponse(new RegExp(`/sessions/${sessionId}$`))
  await page.reload()
  await asked
  await expect(log).toHaveText('Ask about your orders.')
  expect(urls.filter((url) => url.includes('eyJ'))).toEqual([])

  await chat.getByRole('button', { name: 'Close chat' }).click()
  await expect(page.locator('iframe')).toBeHidden()
  await expect(page.getByRole('button', { name: 'Chat' })).toBeFocused()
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
  const card = page.getByRole('region', { name: 'Approve refund' })
  await expect(card).toContainText('20817')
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
  await expect(page.getByRole('region', { name: 'Approve refund' })).toBeVisible()
  await other.getByRole('button', { name: 'New Chat' }).click()
  await other.getByRole('region', { name: 'Approve refund' }).getByRole('button', { name: 'Approve' }).click()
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

test('a second tab does not displace a request that waits', async ({ page, baton }) => {
  baton.script = ({ lastMessage: { content } }) => (content === 'Refund me' ? callRefund({ order: '20817' }) : 'Hi.')
  const name = await baton.createProject(desk({ access: 'public' }))
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const other = await page.context().newPage()
  await Promise.all([page, other].map((tab) => tab.goto(`/p/${name}/desk`)))
  await expect(other.getByRole('log')).toBeVisible()
  await say(page, 'Refund me')
  await expect(page.getByRole('log')).toContainText('Waiting for approval')

  await say(other, 'Hello')
  await expect(other.getByRole('alert')).toContainText('from another tab')
  await expect(other.getByRole('textbox', { name: 'Message' })).toHaveValue('Hello')
  await page.reload()
  await expect(page.getByRole('log')).toContainText('Waiting for approval')

  await other.getByRole('button', { name: 'Cancel request' }).click()
  await other.getByRole('button', { name: 'Send' }).click()
  await expect(other.getByRole('log')).toContainText(/Refund me.*Stopped.*Hello.*Hi\./s)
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
  const card = page.getByRole('region', { name: 'Approve refund' })
  await expect(card.getByRole('term')).toHaveText(['order'])
  await expect(card.getByRole('definition')).toHaveText(['9007199254740993'])
})
