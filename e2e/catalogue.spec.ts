import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import type { Locator, Page } from '@playwright/test'
import { byRole, toolResults } from '../apps/server/src/testing/scripts.ts'
import { listen } from '../packages/adapters/src/testing/listen.ts'
import { serveEverything } from '../packages/adapters/src/tools/mcp/testing/everything.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

/** Gives the page a catalogue whose every service is at `origin`. */
const pointCatalogueAt = (page: Page, origin: string) =>
  page.route(/catalogue\.list/, async (route) => {
    const response = await route.fetch()
    const body = (await response.text()).replace(
      /("(?:connection|mcp)":\{[^{}]*?"url":")https:\/\/[^/"$]+/g,
      `$1${origin}`,
    )
    await route.fulfill({ response, body })
  })

test.afterEach(async ({ page, baton: { trpc } }) => {
  await page.close()
  for (const { id } of await trpc.projects.list.query()) await trpc.projects.delete.mutate({ id })
  for (const { name } of await trpc.secrets.list.query()) await trpc.secrets.delete.mutate({ name })
})

test('from an empty agent, web search works after five clicks and one key', async ({ page, builder, baton }) => {
  const requests: unknown[] = []
  const tavily = await listen(async (request, response) => {
    requests.push([request.url, request.headers.authorization, await text(request)])
    const results = [{ title: 'Tents', url: 'https://shop.example', content: 'The Solo weighs 1.1 kg.', score: 0.9 }]
    response.setHeader('content-type', 'application/json').end(JSON.stringify({ results }))
  })
  await pointCatalogueAt(page, tavily.origin)
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'shop', agents: { desk: {} } } })
  await builder.open('shop')
  let clicks = 0
  const click = (target: Locator) => target.click().then(() => clicks++)

  await click(builder.card('desk'))
  await click(builder.button('Add Tool', builder.inspector))
  await expect(builder.button('Slack')).toBeVisible()
  await audit(page, 'add tool')
  await click(builder.choice('Search the Web'))
  await click(builder.choice('Search the web').filter({ hasText: 'Tavily' }))
  await expect(page.getByLabel('API Key')).toBeFocused()
  await page.keyboard.insertText(' tvly-secret-key ')
  await audit(page, 'service form')
  await click(builder.button('Add Tool', builder.dialog))
  await expect(builder.dialog).toBeHidden()
  expect(clicks).toBe(5)

  await builder.saved()
  expect((await baton.draft('shop')).connections?.tavily?.url).toBe(tavily.origin)
  expect(await baton.trpc.secrets.list.query()).toMatchObject([
    { name: 'TAVILY_API_KEY', hosts: [new URL(tavily.origin).host] },
  ])
  baton.script = (request) =>
    toolResults(request)[0] ?? { toolCalls: [{ name: 'searchWeb', arguments: { body: { query: 'tents' } } }] }
  await page.goto('/projects/shop?panel=chat')
  await builder.send('How heavy is the Solo?')
  await expect(builder.reply('desk')).toContainText('The Solo weighs 1.1 kg.')
  await expect(builder.reply('desk')).not.toContainText('score')
  expect(requests).toEqual([['/search', 'Bearer tvly-secret-key', '{"query":"tents","max_results":5}']])
  await tavily.close()
})

test('a second tool of a service asks for nothing, and is one undo step', async ({ page, builder, baton }) => {
  const { keyboard } = page
  const search = builder.field('Search tools')
  const tools = async () => Object.keys((await baton.draft('shop')).agents?.desk?.tools ?? {})
  await builder.openAgent('desk')
  await builder.button('Add Tool', builder.canvas).click()
  await expect(builder.button('Slack')).toBeVisible()
  for (const [words, row] of Object.entries({
    'I want to refund': 'Refund a payment',
    'send an email': 'Send Email',
    calculator: 'Calculate',
    zendsk: 'Search tickets',
    emial: 'Send Email',
    'serch the web': 'Tavily',
    'http request': 'Use Connection',
    faq: 'Use Knowledge Base',
    'I want to': 'Use Agent',
    xyzzy: 'Use Connection',
  })) {
    await search.fill(words)
    await expect(builder.dialog.getByRole('listitem').first()).toContainText(row)
  }
  await search.fill('create a ticket')
  await keyboard.press('Enter')
  await builder.field('Subdomain').fill('acme.example.com')
  await keyboard.press('Enter')
  await expect(builder.dialog.getByRole('alert').first()).toContainText('ends in .zendesk.com')
  await builder.field('Subdomain').fill('https://acme.zendesk.com/agent')
  await builder.field('Client Identifier').fill('baton')
  await page.getByLabel('Client Secret').fill('client-secret')
  await builder.button('Back').click()
  await expect(search).toHaveValue('create a ticket')
  await keyboard.press('Enter')
  await builder.button('Add Tool', builder.dialog).click()
  await expect.poll(tools).toEqual(['createZendeskTicket'])

  await builder.button('Add Tool', builder.canvas).click()
  await builder.button('Zendesk').click()
  await expect(page.getByLabel('Client Secret')).toHaveAttribute('placeholder', 'Saved as ZENDESK_CLIENT_SECRET')
  await builder.button('Add 2 Tools').click()
  await expect.poll(tools).toEqual(['createZendeskTicket', 'searchZendeskTickets', 'readZendeskTicket'])
  const { connections, agents } = await baton.draft('shop')
  expect(Object.values(connections ?? {}).map(({ url }) => url)).toEqual(['https://acme.zendesk.com/api/v2'])
  expect(agents?.desk).toMatchObject({ tools: { createZendeskTicket: { approval: { summary: expect.any(String) } } } })
  expect(await baton.trpc.secrets.list.query()).toMatchObject([{ hosts: ['acme.zendesk.com'] }])
  await keyboard.press('ControlOrMeta+z')
  await expect.poll(tools).toEqual(['createZendeskTicket'])
})

test('the researcher template says which key it lacks, and Add Tool takes it', async ({ page, builder, baton }) => {
  baton.script = byRole({
    'Research Lead': (request) =>
      toolResults(request)[0] ?? { toolCalls: [{ name: 'researcherTool', arguments: { task: 'Tents' } }] },
    Researcher: (request) => {
      const [finding] = toolResults(request)
      if (finding) return JSON.stringify({ finding, source: 'own knowledge', confidence: 'low' })
      return { toolCalls: [{ name: 'searchWeb', arguments: { body: { query: 'tents' } } }] }
    },
  })
  await builder.openExample('researcher')
  await builder.send('Which tent is lighter?')
  await expect(builder.reply('researchLead')).toContainText('TAVILY_API_KEY')

  await builder.row('researcher').click()
  await builder.addTool('Search the Web')
  await builder.choice('Search the web').filter({ hasText: 'Tavily' }).click()
  await page.getByLabel('API Key').fill('tvly-secret-key')
  await builder.button('Save').click()
  await expect(builder.dialog).toBeHidden()
  expect(await baton.trpc.secrets.list.query()).toMatchObject([{ name: 'TAVILY_API_KEY', hosts: ['api.tavily.com'] }])
})

test('the MCP registry is searched only on request, and its servers ask for approval', async ({
  page,
  builder,
  baton,
}) => {
  const mcp = await serveEverything()
  const row = (name: string, keys: object, status = 'active') => ({
    server: {
      name,
      description: '<img src=x> **Weather**',
      icons: [{ src: `${baton.registryUrl}/icon.png` }],
      ...keys,
    },
    _meta: { 'io.modelcontextprotocol.registry/official': { status } },
  })
  const remote = (url: string) => ({ remotes: [{ type: 'streamable-http', url }] })
  const first = [
    row('example.a/package', {}),
    row('example.b/gone', remote(mcp.url), 'deleted'),
    row('example.c/tenant', remote('https://{tenant}.example/mcp')),
  ]
  const asked: string[] = []
  const registry = createServer(({ url = '' }, response) => {
    asked.push(url)
    const answer = url.includes('cursor')
      ? { servers: [row('example.d/weather', remote(mcp.url))] }
      : { servers: first, metadata: { nextCursor: 'c' } }
    response.setHeader('connection', 'close').end(JSON.stringify(answer))
  })
  await once(registry.listen(Number(new URL(baton.registryUrl).port), '127.0.0.1'), 'listening')

  await builder.openAgent('desk')
  await builder.button('Add Tool', builder.canvas).click()
  await builder.field('Search tools').fill('weather')
  await builder.button('Search the MCP Registry').click()
  await expect(builder.field('Server Name')).toHaveValue('weather')
  expect(asked).toEqual([])
  await builder.button('Search', builder.dialog).click()
  await expect(builder.dialog.getByRole('listitem')).toHaveText([
    `example.d/weather<img src=x> **Weather**${mcp.url}Unvetted`,
  ])
  await audit(page, 'MCP registry')
  await builder.choice('example.d/weather').click()
  await expect(page.getByRole('listitem', { name: 'echo', exact: true })).toBeVisible()
  await builder.button('Save Tool').click()
  await expect
    .poll(async () => (await baton.draft('shop')).agents?.desk)
    .toMatchObject({ tools: { weather: { url: mcp.url, approval: true } } })
  const search = '/v0.1/servers?version=latest&limit=100&search=weather'
  expect(asked).toEqual([search, `${search}&cursor=c`])
  registry.close()
  await mcp.close()
})

test('a service that needs a sign-in ends on it', async ({ page, builder, baton, expectedErrors }) => {
  expectedErrors.push(/400.*mcp\.browse/)
  const mcp = await serveEverything()
  await pointCatalogueAt(page, new URL(mcp.url).origin)
  await builder.openAgent('desk')
  await builder.button('Add Tool', builder.canvas).click()
  await builder.button('Google Sheets').click()
  await builder.field('Client ID').fill('baton')
  await page.getByLabel('Client Secret').fill('client-secret')
  await expect(builder.field('Redirect URL')).toHaveValue(`${baton.url}/oauth/callback`)
  await page.getByRole('checkbox', { name: 'Add a row' }).check()
  await builder.button('Add 2 Tools').click()
  await expect(builder.button('Connect', builder.dialog)).toBeEnabled()
  await audit(page, 'service sign-in')
  await builder.button('Done').click()
  expect(await baton.trpc.secrets.list.query()).toMatchObject([{ hosts: ['oauth2.googleapis.com'] }])

  await builder.button('Add Tool', builder.canvas).click()
  await builder.button('Linear').click()
  await expect(builder.button('Connect', builder.dialog)).toBeVisible()
  await builder.button('Save Tool').click()
  await expect
    .poll(async () => (await baton.draft('shop')).agents?.desk)
    .toMatchObject({ tools: { linear: { url: mcp.url, signIn: true, approval: { writesOnly: true } } } })
  await mcp.close()
})
