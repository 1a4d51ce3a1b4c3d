import type { IncomingHttpHeaders } from 'node:http'
import { text } from 'node:stream/consumers'
import { createToolBench, listen } from '@baton/adapters/testing'
import { checkNeeds, checkProject, diagnose, hasSideEffects, httpParameters, needsOf, readProject } from '@baton/spec'
import { teamFromPlan } from '@baton/spec/building'
import {
  addActions,
  addedActions,
  addressOf,
  hostsOf,
  keyOf,
  keyUrls,
  placeholderAnswers,
  readAnswer,
} from '@baton/spec/catalogue'
import { afterAll, describe, expect, it } from 'vitest'
import { example } from '../../testing/api-client.ts'
import { readCatalogue } from './read-catalogue.ts'

const catalogue = await readCatalogue()
const connections = catalogue.filter((entry) => 'tools' in entry)
const entryOf = (id) => connections.find((entry) => entry.id === id)
const DESK = { section: 'agents', name: 'desk' } as const
const empty = () => ({ format: 1, name: 'shop', agents: { desk: { instructions: 'Help.' } } })

function projectWith(entry, address = addressOf(entry, placeholderAnswers(entry))) {
  const project = empty()
  addActions(project, DESK, entry, address, Object.keys(entry.tools))
  return readProject(project)
}

let seen: { line: string; headers: IncomingHttpHeaders; body: unknown }
let answer: unknown
const service = await listen(async (request, response) => {
  const sent = await text(request)
  response.setHeader('content-type', 'application/json')
  if (/token/.test(request.url)) {
    const isKnown = sent.includes('client_secret=the-key') && sent.includes('client_id=ada')
    return void response.end(JSON.stringify(isKnown ? { access_token: 'the-token', token_type: 'bearer' } : {}))
  }
  const body = /json/.test(request.headers['content-type']) && sent ? JSON.parse(sent) : sent
  seen = { line: `${request.method} ${decodeURI(request.url)}`, headers: request.headers, body }
  response.end(JSON.stringify(answer))
})
const secrets = connections.flatMap(({ connection }) => keyOf(connection)?.secret ?? [])
const bench = createToolBench({
  secrets: async () => secrets.map((name) => ({ name, value: 'the-key', hosts: [new URL(service.origin).host] })),
})
afterAll(() => Promise.all([bench.close(), service.close()]))

/** Calls one of an entry's tools on the local server, which answers with `reply`. */
function call(id, name, args, reply: unknown = { ok: true, success: true, results: [{}], status: 'fine' }) {
  const entry = entryOf(id)
  const words = Object.entries(placeholderAnswers(entry)).map(([ask, value]) => [
    ask,
    value.replace('placeholder', 'ada'),
  ])
  const written = JSON.stringify(addressOf(entry, Object.fromEntries(words)))
  // A person signs in to Google in a browser. Here, the same server gives the token to the client.
  const local = written.replace(/https:\/\/[^/"]+/g, service.origin).replace('authorizationCode', 'clientCredentials')
  const project = projectWith(entry, JSON.parse(local))
  answer = reply
  return bench.call(project.agents.desk.tools[name], args, { project })
}

function sampleOf(type) {
  if (type.enum || type.anyOf) return type.enum?.[0] ?? sampleOf(type.anyOf[0])
  if (type.type === 'array') return [sampleOf(type.items)]
  if (type.type !== 'object') return { string: 'A1', integer: 1, boolean: true }[type.type]
  return Object.fromEntries(Object.entries(type.properties ?? {}).map(([name, field]) => [name, sampleOf(field)]))
}

describe.each(connections)('$id', (entry) => {
  it('is a sound project, which needs one key at most and asks before each write', () => {
    const project = projectWith(entry)
    expect([...checkProject(project), ...diagnose(project)]).toEqual([])
    expect([...needsOf(project)].filter(({ kind }) => kind === 'secret')).toHaveLength(entry.key ? 1 : 0)
    expect(JSON.stringify(project)).not.toContain('${')
    for (const [name, { method = 'GET', reads, with: companions = [] }] of Object.entries(entry.tools)) {
      const tool = project.agents.desk.tools[name]
      const writes = method !== 'GET' && !reads
      expect([name, hasSideEffects(tool, project), Boolean(tool.approval?.summary)]).toEqual([name, writes, writes])
      expect(Object.keys(entry.tools)).toEqual(expect.arrayContaining(companions))
      if (reads) expect(name).toMatch(/^(search|find|scrape|translate)/)
    }
  })

  it('makes each of its calls', async () => {
    const { operations } = projectWith(entry).connections[entry.id]
    for (const [name, operation] of Object.entries(operations)) {
      const { error } = await call(entry.id, name, sampleOf(httpParameters(operation)))
      expect([name, error]).toEqual([name, undefined])
    }
  })
})

it.each(catalogue.filter((entry) => 'mcp' in entry))('$id is a sound MCP tool', ({ mcp }) => {
  const tool = { kind: 'mcp', ...mcp, signIn: true, approval: { writesOnly: true } }
  const project = readProject({ ...empty(), agents: { desk: { tools: { tool } } } })
  expect([...checkProject(project), ...diagnose(project)]).toEqual([])
})

const bearer = { authorization: 'Bearer the-key' }
const token = { authorization: 'Bearer the-token' }
const basic = (pair) => ({ authorization: `Basic ${btoa(pair)}` })
const at = { dateTime: '2030-05-17T09:00:00Z' }

/** By entry: the tool, its arguments, and the request's first line, headers and body. With no body given, it is the model's. */
// biome-ignore format: a table
const CALLS = {
  airtable: ['createAirtableRecord', { table: 'In/Out', body: { fields: { Name: 'Ada' } } }, 'POST /v0/ada/In%2FOut', bearer],
  asana: ['createAsanaTask', { body: { data: { name: 'Call', projects: ['7'] } } }, 'POST /api/1.0/tasks?opt_fields=name,permalink_url', bearer],
  brave: ['searchWeb', { q: 'tents' }, 'GET /res/v1/web/search?count=8&result_filter=web&text_decorations=false&q=tents', { 'x-subscription-token': 'the-key' }],
  deepl: ['translateText', { body: { text: ['Hi'], target_lang: 'DE' } }, 'POST /v2/translate', { authorization: 'DeepL-Auth-Key the-key' }],
  discord: ['postDiscordMessage', { channel_id: '7', body: { content: '@everyone' } }, 'POST /api/v10/channels/7/messages', { authorization: 'Bot the-key' }, { content: '@everyone', allowed_mentions: { parse: [] }, flags: 4 }],
  exa: ['searchWeb', { body: { query: 'tents' } }, 'POST /search', { 'x-api-key': 'the-key' }, { query: 'tents', numResults: 5, contents: { highlights: { maxCharacters: 1000 } } }],
  firecrawl: ['scrapePage', { body: { url: 'https://shop.example' } }, 'POST /v2/scrape', bearer, { url: 'https://shop.example', formats: [{ type: 'markdown' }], onlyMainContent: true, timeout: 25000 }],
  freshdesk: ['replyToFreshdeskTicket', { id: 7, body: { body: 'a<b\nc' } }, 'POST /api/v2/tickets/7/reply', basic('the-key:'), { body: 'a&lt;b<br>c' }],
  github: ['createGithubIssue', { owner: 'acme', repo: 'app', body: { title: 'Bug', body: 'Text' } }, 'POST /repos/acme/app/issues', { ...bearer, 'x-github-api-version': '2026-03-10' }],
  gitlab: ['createGitlabIssue', { project: 'acme/app', body: { title: 'Bug', description: 'a/b\n\r/move x' } }, 'POST /api/v4/projects/acme%2Fapp/issues', { 'private-token': 'the-key' }, { title: 'Bug', description: 'a/b\n\\/move x' }],
  googleCalendar: ['createCalendarEvent', { body: { summary: 'Demo', start: at, end: at } }, 'POST /calendar/v3/calendars/primary/events?sendUpdates=all', token],
  googleSheets: ['addSheetRows', { spreadsheetId: 'abc', range: 'Leads', body: { values: [['=1+1', 2]] } }, 'POST /v4/spreadsheets/abc/values/Leads:append?valueInputOption=RAW&insertDataOption=INSERT_ROWS', token],
  hubspot: ['createHubspotTicket', { body: { properties: { subject: 'Late', content: 'Text' } } }, 'POST /crm/objects/2026-03/tickets', bearer, { properties: { subject: 'Late', content: 'Text', hs_pipeline: '0', hs_pipeline_stage: '1' }, associations: [] }],
  intercom: ['findIntercomConversations', { body: { query: { value: 'a@b.example' } } }, 'POST /conversations/search', { ...bearer, 'intercom-version': '2.16' }, { query: { field: 'source.author.email', operator: '=', value: 'a@b.example' }, pagination: { per_page: 10 } }],
  pagerduty: ['createPagerDutyIncident', { body: { incident: { title: 'Down', service: { id: 'P1' } } } }, 'POST /incidents', { authorization: 'Token token=the-key', from: 'ada' }, { incident: { type: 'incident', title: 'Down', service: { id: 'P1', type: 'service_reference' } } }],
  salesforce: ['querySalesforce', { soql: 'SELECT Id FROM Case' }, 'GET /services/data/v66.0/query?q=SELECT Id FROM Case LIMIT 20', token],
  searxng: ['searchWeb', { q: 'tents' }, 'GET /search?format=json&q=tents', {}],
  servicenow: ['createServiceNowIncident', { body: { short_description: 'VPN', description: 'Text' } }, 'POST /api/now/table/incident?sysparm_fields=number,sys_id', basic('ada:the-key')],
  shopify: ['findShopifyOrders', { body: { variables: { search: 'name:1001' } } }, 'POST /admin/api/2026-04/graphql.json', { 'x-shopify-access-token': 'the-token' }, { variables: { search: 'name:1001' }, query: expect.stringMatching(/^query \(\$search: String!\) \{ orders/) }],
  slack: ['postSlackMessage', { body: { channel: 'C1', text: '<!channel> & <@U1>' } }, 'POST /api/chat.postMessage', bearer, { channel: 'C1', text: '&lt;!channel&gt; &amp; &lt;@U1&gt;', parse: 'none', unfurl_links: false, unfurl_media: false }],
  stripe: ['refundStripePayment', { body: { charge: 'ch_1', amount: 1250 } }, 'POST /v1/refunds', { ...bearer, 'idempotency-key': expect.any(String) }, 'charge=ch_1&amount=1250'],
  tavily: ['searchWeb', { body: { query: 'tents' } }, 'POST /search', bearer, { query: 'tents', max_results: 5 }],
  twilio: ['sendSms', { body: { To: '+1', From: '+2', Body: 'Hi' } }, 'POST /2010-04-01/Accounts/ada/Messages.json', basic('ada:the-key'), 'To=%2B1&From=%2B2&Body=Hi'],
  zendesk: ['answerZendeskTicket', { ticket_id: 7, body: { ticket: { comment: { body: 'Text', public: false } } } }, 'PUT /api/v2/tickets/7', token],
}

it.each(connections)('$id gets the request that its vendor describes', async ({ id }) => {
  const [name, args, line, headers, body = args.body ?? ''] = CALLS[id]
  expect((await call(id, name, args)).error).toBeUndefined()
  expect(seen).toEqual({ line, headers: expect.objectContaining(headers), body })
})

it('a reply in Intercom is not read as HTML', async () => {
  const body = { message_type: 'comment', body: '<img src=x>\nHi', admin_id: '1' }
  await call('intercom', 'replyInIntercom', { conversation_id: '7', body })
  expect(seen.body).toEqual({ ...body, type: 'admin', body: '&lt;img src=x><br>Hi' })
})

it.each([
  ['slack', { ok: false, error: 'not_in_channel' }, 'not_in_channel'],
  ['shopify', { errors: [{ message: 'Throttled' }] }, 'Throttled'],
  ['searxng', { results: [], unresponsive_engines: [['brave', 'timeout']] }, 'timeout'],
  ['firecrawl', { success: false, error: 'No such host' }, 'No such host'],
])('an error that %s sends with status 200 fails the call', async (id, reply, cause) => {
  const { error } = await call(id, CALLS[id][0], CALLS[id][1], reply)
  expect(error).toMatchObject({ code: 'service-error', message: expect.stringContaining(cause) })
})

it('a second tool joins the connection, also one that was renamed or moved', () => {
  const zendesk = entryOf('zendesk')
  const address = addressOf(zendesk, { site: 'acme.zendesk.com', clientId: 'ada' })
  expect(hostsOf(keyUrls(address))).toEqual(['acme.zendesk.com'])
  const project = empty()
  addActions(project, DESK, zendesk, address, ['readZendeskTicket'])
  project.connections.zendesk.url = 'https://proxy.example/v2'
  expect(addedActions(project, DESK, zendesk)).toEqual(['readZendeskTicket'])

  const own = { kind: 'http', ...address, operations: { createZendeskTicket: { path: '/mine' } } }
  const other = { ...empty(), connections: { helpdesk: own } }
  addActions(other, DESK, zendesk, address, ['createZendeskTicket'])
  expect(other.connections.helpdesk.operations.createZendeskTicket).toEqual({ path: '/mine' })
  expect(other.agents.desk.tools).toMatchObject({
    createZendeskTicket: { connection: 'helpdesk', operation: 'createZendeskTicket2', approval: {} },
  })
})

it.each([
  ['Acme', 'acme.zendesk.com'],
  [' https://acme.zendesk.com/agent/tickets/7 ', 'acme.zendesk.com'],
  ['acme.zendesk.com.shop.example', undefined],
  ['*.zendesk.com', undefined],
  ['ac me', undefined],
])('reads the site %s', (typed, host) => {
  expect(readAnswer(entryOf('zendesk').asks.site, typed).value).toBe(host)
})

it("the researcher template has the catalogue's web search", () => {
  const [made, { connections, agents }] = [projectWith(entryOf('tavily')), example('researcher')]
  expect(connections).toEqual(made.connections)
  expect(agents.researcher.tools.searchWeb).toEqual(made.agents.desk.tools.searchWeb)
})

it('the researcher template lacks only its search key, and says so', () => {
  const project = example('researcher')
  const supplies = { providers: [], secrets: [], values: {}, servers: [], signIns: [], missingFiles: [] }
  expect(checkNeeds(project, { ...supplies, hasAccounts: false })).toMatchObject([
    { path: 'connections.tavily.auth.token', message: expect.stringContaining('no secret named "TAVILY_API_KEY"') },
  ])
  expect(project.notes.searchKey.text).toMatch(/needs a Tavily key.*cannot be published/)
})

it("a plan's actions become the catalogue's tools where it has them, and placeholders where not", () => {
  const action = (name, system, changesSomething) => ({
    name,
    system,
    changesSomething,
    whenToCall: `Call this to ${name}.`,
    arguments: [],
    sampleResult: 'Done.',
  })
  const actions = [
    action('refund payment', 'Stripe', true),
    action('cancel subscription', 'Stripe', true),
    action('getOrderStatus', 'our Shopify store', false),
    action('create issue', 'Jira', true),
  ]
  const lead = {
    role: 'Desk',
    instructions: 'Help.',
    facts: [],
    skills: ['search-the-web'],
    actions,
    sampleMessage: 'Hi',
    goodReply: 'It greets.',
  }
  const team = teamFromPlan({ format: 1, name: 'new' }, { summary: '', specialists: [], lead }, catalogue)
  expect(checkProject(team)).toEqual([])
  const tools = Object.entries(team.agents.desk.tools).map(([name, tool]) => [
    name,
    team.connections[tool.connection].url,
    tool.approval && true,
  ])
  expect(tools).toEqual([
    ['searchWeb', 'https://api.tavily.com', undefined],
    ['findStripeCustomer', 'https://api.stripe.com/v1', undefined],
    ['listStripePayments', 'https://api.stripe.com/v1', undefined],
    ['refundStripePayment', 'https://api.stripe.com/v1', true],
    ['cancelSubscription', 'https://stripe2.example', true],
    ['findShopifyOrders', 'https://shopify.example/admin/api/2026-04', undefined],
    ['createIssue', 'https://jira.example', true],
  ])
  expect(Object.keys(team.tests.answersWell.results).sort()).toEqual(tools.map(([name]) => name).sort())
})
