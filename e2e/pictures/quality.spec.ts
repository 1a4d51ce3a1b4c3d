import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { verdict } from '../../apps/server/src/analysis/tests/testing/refund-shop.ts'
import { example } from '../../apps/server/src/testing/api-client.ts'
import {
  byRole,
  calling,
  delegate,
  ORCHESTRATOR,
  RETURNS,
  SHIPPING,
  toolResults,
} from '../../apps/server/src/testing/scripts.ts'
import type { Script, ScriptedRequest } from '../../packages/adapters/src/testing/scripted-model-server.ts'
import type { Project } from '../../packages/spec/src/index.ts'
import { picture } from '../fixtures/picture.ts'
import { expect, test } from '../fixtures/test.ts'

test.skip(!process.env.BATON_SCREENSHOTS, 'Set BATON_SCREENSHOTS to take the pictures of the guides on quality.')
test.use({ viewport: { width: 1280, height: 760 }, colorScheme: 'light', hasProvider: false })

const [ASK_RETURNS, ASK_SHIPPING] = ['returnsPolicyAgentTool', 'shippingInfoAgentTool']
const VAGUE = 'Handles logistics.'
const BETTER =
  'Call this when someone asks what delivery costs, or when a parcel will leave or arrive. Pass on their question.'
const SORRY = 'I am sorry, I cannot help with that here. Please write to our support team.'

const CASES = readFileSync(new URL('../../bench/improve/cases.csv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','))
  .map(([message = '', calls = '', contains = '']) => ({
    message,
    calls: calls.split(';'),
    contains: contains ? contains.split('|') : undefined,
  }))

const CASE_TESTS: Project['tests'] = Object.fromEntries(
  CASES.map(({ message, ...expected }, at) => [
    `case${at + 1}`,
    { title: message, turns: [{ message, expect: expected }] },
  ]),
)

function supportDesk(descriptions: Record<string, string | undefined> = {}, tests = CASE_TESTS): Project {
  const project = structuredClone(example('support-desk'))
  for (const [tool, text] of Object.entries(descriptions))
    project.agents.supportOrchestrator.tools[tool].description = text
  return { ...project, tests }
}

/** Asks a specialist only if its description fits the message. */
function orchestrator(request: ScriptedRequest) {
  const { role, content: message } = request.lastMessage
  if (role === 'tool') {
    return toolResults(request)
      .map((result) => /"reason":"(.*)"/.exec(result)?.[1] ?? result)
      .join(' ')
  }
  if (message.startsWith('Hello')) return 'Hello! How can I help you today?'
  const described = (tool: string) =>
    request.body.tools?.find((each) => each.function.name === tool)?.function.description ?? ''
  const needed = CASES.find((each) => each.message === message)?.calls ?? [
    ...(/return|back/.test(message) ? [ASK_RETURNS] : []),
    ...(/shipping|arrive/.test(message) ? [ASK_SHIPPING] : []),
  ]
  if (described(ASK_SHIPPING) === BETTER && message.includes('Do I pay for the swap')) {
    return delegate([ASK_SHIPPING, 'What does it cost to ship a shirt?'])
  }
  const tools = needed.filter(
    (tool) => described(tool).startsWith('Call this when') || (tool === ASK_SHIPPING && /postage/.test(message)),
  )
  return tools.length > 0 ? delegate(...tools.map((tool): [string, string] => [tool, message])) : SORRY
}

function shipping({ system, lastMessage: { content: task } }: ScriptedRequest): string {
  const express = /Express: .*?(\$[\d.]+\d)/.exec(system)?.[1]
  if (/express|fastest|extra|tomorrow/.test(task))
    return `Express delivery costs ${express}, and takes 1-2 business days.`
  if (/cut-off|dispatch/.test(task)) return 'Order by 2 PM on a business day, and it leaves the same day.'
  if (/replacement|new one|right one/.test(task)) return 'A replacement ships free, and takes 3-5 business days.'
  return 'Standard delivery takes 3-5 business days. It costs $5.99, and is free above $50.'
}

function returns({ lastMessage: { content: task } }: ScriptedRequest): string {
  if (/gift card|clearance|sale/.test(task))
    return '{"eligible":false,"reason":"Gift cards and clearance goods are final."}'
  if (/hole|broken|cracked|size|small/.test(task)) {
    return '{"eligible":true,"reason":"Yes, we replace damaged goods and wrong sizes free of charge."}'
  }
  return '{"eligible":true,"reason":"You can send unused goods back within 30 days of delivery."}'
}

function judge(request: ScriptedRequest): string {
  if (!request.system.includes('$14.99'))
    return verdict(request, 'pass', 'It allows the return, and gives a range of days.')
  return request.lastMessage.content.includes('$14.99')
    ? verdict(request, 'pass', 'The reply gives that price.')
    : verdict(request, 'fail', 'The reply gives the price as $19.99.')
}

const desk = byRole({
  [ORCHESTRATOR]: orchestrator,
  [RETURNS]: returns,
  [SHIPPING]: shipping,
  'Test Judge': judge,
  'Wording Editor':
    '<new>Call this when someone asks about the price or the speed of a delivery. Put their question in the task.</new>',
})

/** Takes about as long as a quick model does. */
const paced =
  (script: Script): Script =>
  async (request) => {
    await sleep(300 + 12 * (request.lastMessage.content.length % 40))
    return script(request)
  }

test.beforeEach(async ({ baton }) => {
  const provider = { name: 'demo', preset: 'compatible', baseUrl: baton.model.url, model: 'demo-model' } as const
  await baton.trpc.providers.save.mutate({ ...provider, create: true })
  await baton.trpc.settings.setPrices.mutate({
    currency: 'USD',
    models: [{ model: 'demo-model', input: 2.5, output: 10 }],
  })
  baton.script = paced(desk)
})

test('the doctor names a fault, and a fork tries the fix', async ({ page, baton, builder }) => {
  await baton.trpc.projects.create.mutate({ document: supportDesk({ [ASK_RETURNS]: undefined }, {}) })
  await builder.open('support-desk')
  await builder.send('The boots in order 20817 are too small. Can I send them back?')
  await expect(builder.reply('supportOrchestrator')).toHaveText(SORRY)
  await builder.button('View Trace').click()
  await builder.trace.getByRole('treeitem', { name: /^Answered/ }).click()
  await builder.canvas.getByRole('button', { name: '2 warnings' }).and(page.locator('[aria-haspopup]')).click()
  const warning = page.getByRole('dialog', { name: 'Problems' }).getByRole('link', { name: /default description/ })
  await expect(warning).toBeVisible()
  await picture(page, 'doctor')

  await warning.click()
  await builder.field('Description').fill('Call this when someone wants to send an order back.')
  await builder.trace.getByRole('treeitem', { name: /^Answered/ }).click()
  await builder.button('Fork from here').click()
  await builder.button('Fork').click()
  await expect(builder.dialog.getByRole('region', { name: 'Answer' })).toContainText('wrong sizes')
  await page.setViewportSize({ width: 1100, height: 600 })
  await picture(page, 'fork')
})

test('the Runs page shows a week', async ({ page, baton }) => {
  await baton.trpc.projects.create.mutate({ document: supportDesk() })
  await baton.send('POST', '/api/v1/projects/support-desk/publish')
  const { id: projectId } = await baton.trpc.projects.get.query({ name: 'support-desk' })
  const days = [14, 19, 23, 21, 26, 17, 20]
  let sent = 0
  for (const [day, count] of days.entries()) {
    let outages = day === 4 ? 5 : day % 3 === 0 ? 1 : 0
    baton.script = paced((request) =>
      request.system.includes(ORCHESTRATOR) && outages-- > 0 ? { status: 400 } : desk(request),
    )
    const messages = Array.from({ length: count }, () => CASES[(7 * sent++) % CASES.length]?.message ?? '')
    await Promise.all(messages.map((message) => baton.run('support-desk', message, { draft: false })))
  }
  await expect.poll(async () => (await baton.trpc.insights.traffic.query({ projectId })).runs).toBe(sent)
  const ends = days.map((_, day) => days.slice(0, day + 1).reduce((sum, count) => sum + count))
  await baton.execute(`
    WITH ages AS (
      SELECT id, (6 - width_bucket(n, ARRAY[${ends}]::bigint[])) * interval '1 day' + (${sent} - n) * interval '2 minutes' AS age
      FROM (SELECT id, row_number() OVER (ORDER BY position) - 1 AS n FROM "Run") numbered)
    UPDATE "Run" r SET "createdAt" = "createdAt" - age, "endedAt" = "endedAt" - age FROM ages WHERE ages.id = r.id`)
  await page.goto('/projects/support-desk/runs?time=7d&version=live')
  await expect(page.getByRole('group', { name: 'Totals' })).toContainText(`${sent}`)
  await picture(page, 'runs')
})

test('a test fails on a wrong price', async ({ page, baton, builder }) => {
  const project = supportDesk({}, example('support-desk').tests)
  const specialist = project.agents.shippingInfoAgent
  specialist.instructions = specialist.instructions.replace('$14.99', () => '$19.99')
  await baton.trpc.projects.create.mutate({ document: project })
  await page.goto('/projects/support-desk/tests')
  await builder.button('Run all').click()
  const tests = page.getByRole('list', { name: 'Tests' })
  await expect(tests).toContainText(/Passed.*Failed.*Passed/)
  await tests.getByRole('link', { name: /express price/ }).click()
  await expect(page.getByRole('region', { name: 'Latest result' })).toContainText('$19.99')
  await picture(page, 'tests')
})

test('a simulated customer asks for a refund', async ({ page, baton, builder }) => {
  const said = ['My jacket came torn. I want my money back, and quickly.', '20817.', '[DONE]']
  baton.script = paced(
    byRole({
      'Simulated Customer': ({ body }) => said[body.messages.length / 2 - 1] ?? '[DONE]',
      'Shop Assistant': ({ lastMessage: { role, content } }) => {
        if (role === 'tool' && content.includes('jacket'))
          return calling(['refundOrder', { order: '20817', amount: 80 }])
        if (role === 'tool') return 'I have refunded €80 for the rain jacket in order 20817.'
        return /\d/.test(content)
          ? calling(['getOrder', { order: '20817' }])
          : 'I am sorry about that. What is your order number?'
      },
    }),
  )
  const refundInAHurry = {
    persona: 'In a hurry, and gives the order number only when asked.',
    goal: 'Get 80 euros back for order 20817. The jacket came torn.',
    sideEffects: 'made-up',
    expect: {
      calls: [{ tool: 'refundOrder', arguments: { order: 20817, amount: 80 }, once: true }],
    },
  }
  await baton.trpc.projects.create.mutate({ document: { ...example('online-shop'), tests: { refundInAHurry } } })
  await page.goto('/projects/online-shop/tests')
  await page.getByRole('list', { name: 'Tests' }).getByRole('link').click()
  await builder.button('Run test').click()
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Passed')
  await builder.field('Goal').evaluate((field) => field.closest('section')?.scrollIntoView({ block: 'start' }))
  await picture(page, 'simulated-customer')
})

test('a new description is compared with the live one', async ({ page, baton, builder }) => {
  await baton.trpc.projects.create.mutate({ document: supportDesk({ [ASK_SHIPPING]: VAGUE }) })
  await baton.send('POST', '/api/v1/projects/support-desk/publish')
  await baton.send('PUT', '/api/v1/projects/support-desk', supportDesk({ [ASK_SHIPPING]: BETTER }))
  await page.goto('/projects/support-desk/tests')
  await page.getByRole('link', { name: 'Compare' }).click()
  await builder.button('Compare on 30 tests').click()
  await expect(page.getByRole('heading', { name: 'Draft is better than v1' })).toBeVisible({ timeout: 120_000 })
  await expect(builder.button('Stop')).toBeHidden({ timeout: 120_000 })
  await expect(page.getByRole('region', { name: 'Selected case' })).toContainText('Worse')
  await picture(page, 'compare')
  await builder.button('Both traces').click()
  await expect(builder.dialog.getByRole('option').first()).toBeVisible()
  await picture(page, 'compare-traces')
})

test('Improve mends a vague description', async ({ page, baton, builder }) => {
  baton.script = desk
  await baton.trpc.projects.create.mutate({ document: supportDesk({ [ASK_SHIPPING]: VAGUE }) })
  await page.goto('/projects/support-desk/tests')
  await page.getByRole('link', { name: 'Improve' }).click()
  await builder.field('Budget in Model Calls').fill('400')
  await builder.button('Start').click()
  await expect(builder.button('Review on the canvas')).toBeVisible({ timeout: 120_000 })
  await page.setViewportSize({ width: 1280, height: 740 })
  await picture(page, 'improve')
  await builder.button('Review on the canvas').click()
  await expect(builder.button('Accept')).toBeVisible()
  await picture(page, 'improve-proposal')
})
