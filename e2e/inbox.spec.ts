import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { byRole, delegating } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const TASK = 'Refund order 20817 in full.'

const shop = (approval) => ({
  agents: { desk: { tools: { refundTool: { kind: 'agent', agent: 'clerk', approval } } }, clerk: {} },
  triggers: { chat: { kind: 'chat', agent: 'desk' } },
})

test.beforeEach(({ baton }) => {
  baton.script = byRole({
    desk: (request) =>
      request.lastMessage.content === 'Hello' ? 'How can I help?' : delegating(['refundTool', TASK])(request),
    clerk: ({ lastMessage }) => `Done: ${lastMessage.content}`,
  })
})

test('a condition and a time-out are set in the tool form, and the chat asks by them', async ({
  page,
  baton,
  builder,
}) => {
  const name = await baton.createProject(shop(undefined))
  const approval = async () => (await baton.draft(name)).agents.desk.tools.refundTool.approval
  const condition = builder.field('Condition')
  await builder.open(name)
  await builder.button('Refund', builder.canvas).click()
  await page.getByRole('switch', { name: 'Requires Approval' }).check()
  await page.getByRole('radio', { name: 'Only when' }).click()
  await page.getByRole('radio', { name: 'CEL' }).click()
  await condition.fill('args.tsak == "x"')
  await expect(builder.inspector.getByRole('alert')).toContainText('There is no args.tsak')
  await audit(page, 'condition with a fault')

  await builder.button('Close the Inspector').click()
  await builder.button('1 problem').and(page.locator('[aria-haspopup]')).click()
  await page.getByRole('dialog', { name: 'Problems' }).getByRole('link').click()
  await expect(page.getByRole('combobox', { name: 'Variable 1' })).toBeFocused()
  await page.getByRole('radio', { name: 'Always' }).click()
  await expect.poll(approval).toBe(true)

  await page.getByRole('radio', { name: 'Only when' }).click()
  await builder.button('Add Comparison').click()
  await page.getByRole('combobox', { name: 'Comparison 1' }).selectOption('contains')
  await builder.field('Value 1').fill('Refund')
  await builder.field('Time to Decide').fill('1.1')
  await expect.poll(approval).toEqual({ when: 'args.task.contains("Refund")', timeoutSeconds: 3960 })
  await expect(builder.canvas).toContainText(/Refund\s*approval if…/)

  await builder.field('Summary').pressSequentially('Clerk: @ta')
  await page.getByRole('option', { name: /task\s*argument/ }).click()
  await expect(page.getByRole('figure', { name: 'Preview' })).toContainText('Clerk: ‹task›')
  await expect.poll(approval).toMatchObject({ summary: 'Clerk: {{ args.task }}' })

  await builder.send('I want my money back.')
  const card = page.getByRole('group', { name: 'Approval required for refundTool' })
  await expect(card).toContainText(`Desk asks for approvalDraftClerk: ${TASK}`)
  await card.getByText('Details').click()
  await expect(card.getByRole('definition')).toHaveText(TASK)
  await expect(card).toContainText('Because the task contains “Refund”')
  await expect(card).toContainText('Times out in 1 h')
  await expect(page.getByRole('link', { name: '1 approval waiting' })).toBeVisible()
  await audit(page, 'approval in the chat')
  await builder.button('Approve', card).click()
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible()

  await builder.row('chat').click()
  await page.getByRole('combobox', { name: 'Who Approves' }).selectOption('The caller')
  await expect.poll(async () => (await baton.draft(name)).triggers.chat.approvers).toBe('caller')
})

test('the inbox takes decisions across projects, and keeps their record', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  const [draft, live] = [
    await baton.createProject(shop({ when: 'context.amount > 100', timeoutSeconds: 86_400 })),
    await baton.createProject(shop(true)),
  ]
  await page.goto('/approvals')
  await expect(page.getByText('Nothing is waiting')).toBeVisible()
  await baton.send('POST', `/api/v1/projects/${live}/publish`)
  await baton.run(draft, 'Hello', { conversationId: 'c' })
  const edited = await baton.run(draft, 'I want my money back.', { conversationId: 'c' })
  const rejected = await baton.run(live, 'Refund me too.', { draft: false })
  await expect(page.getByRole('link', { name: '2 approvals waiting' })).toBeVisible()

  const rows = page.getByRole('list', { name: 'Approvals' }).getByRole('link')
  const approval = page.getByRole('article', { name: 'Refund' })
  const record = approval.getByRole('group', { name: 'Decision' })
  await rows.filter({ hasText: draft }).click()
  await expect(approval).toContainText('context.amount > 100 could not be evaluated')
  await expect(builder.detail('Conversation so far').getByRole('listitem')).toContainText([
    'Hello',
    'How can I help?',
    'I want my money back.',
  ])
  await audit(page, 'waiting approval')
  await builder.button('Edit').click()
  expectedErrors.push(/400.*approvals\.decide/)
  await builder.field('Task').clear()
  await builder.button('Approve with changes').click()
  await expect(approval.getByRole('alert')).toContainText('The edited arguments do not fit refundTool')
  await builder.field('Task').fill('Refund half.')
  await builder.button('Approve with changes').click()
  await expect(record).toContainText(/Approved with changes.*local user.*Refund half\..*Before the edit/)
  expect((await baton.ended(edited.id)).output).toBe(
    '[The approver changed the arguments to {"task":"Refund half."}]\nDone: Refund half.',
  )

  await page.getByRole('link', { name: 'Next waiting' }).click()
  await expect(approval).toContainText('Live v1')
  await builder.button('Reject').click()
  await page.keyboard.type('Past 30 days.')
  await page.keyboard.press('Enter')
  await expect(record).toContainText(/Rejected.*Past 30 days\./)
  expect((await baton.ended(rejected.id)).output).toContain('Past 30 days.')

  await baton.run(await baton.createProject(shop({ timeoutSeconds: 0.1 })), 'Anybody?')
  await page.getByRole('tab', { name: 'Decided' }).click()
  await expect(rows).toContainText(['Timed out', 'Rejected', 'Approved with changes'])
  await rows.last().click()
  await page.reload()
  await expect(record).toContainText('This has been decided.')
  await expect(builder.detail('Conversation so far').getByRole('listitem')).toHaveCount(3)
  await audit(page, 'decided approval')
  await page.getByRole('link', { name: 'View Trace' }).click()
  await expect(builder.detail('Decision')).toContainText('Approved with changes')
  await audit(page, 'decision in the trace')
})

test('a long inbox is paged, and a link that leads nowhere says so', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  baton.script = delegating(...Array.from({ length: 16 }, (_, n) => ['refundTool', `Refund order ${n}.`]))
  const name = await baton.createProject(shop(true))
  for (const message of ['One batch.', 'Another batch.']) await baton.run(name, message)
  expectedErrors.push(/404.*approvals\.get/)
  await page.goto('/approvals/nothing')
  await expect(page.getByText('There is no such approval')).toBeVisible()
  const rows = page.getByRole('list', { name: 'Approvals' }).getByRole('link')
  await expect(rows).toHaveCount(30)
  await builder.button('Load more').click()
  await expect(rows).toHaveCount(32)
})

test('the webhook is set up and tested, and its link opens the approval', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  const received = []
  let status = 500
  const receiver = createServer(async (request, response) => {
    received.push(JSON.parse(await text(request)))
    response.writeHead(status).end()
  })
  await once(receiver.listen(0, '127.0.0.1').unref(), 'listening')
  expectedErrors.push(/settings\.(setWebhook|testWebhook)/)
  const section = builder.detail('Approval webhook')

  await page.goto('/settings')
  await builder.button('Add webhook').click()
  await builder.field('URL').fill('not a URL')
  await builder.button('Save webhook').click()
  await expect(builder.dialog.getByRole('alert')).toContainText('must start with http')
  await builder.field('URL').fill(`http://127.0.0.1:${receiver.address().port}/hook`)
  await builder.button('Save webhook').click()
  await expect(builder.field('Signing secret')).toHaveValue(/^whsec_/)
  await audit(page, 'signing secret')
  await builder.button('Done').click()

  await builder.button('Send a test').click()
  await expect(section.getByRole('alert')).toContainText('answered with status 500')
  await audit(page, 'webhook failure')
  status = 200
  await builder.button('Send a test').click()
  await expect(section.getByRole('alert')).toBeHidden()

  await baton.run(await baton.createProject(shop(true)), 'I want my money back.')
  await expect.poll(() => received.at(-1).type).toBe('approval.requested')
  await page.goto(received.at(-1).url)
  await expect(page.getByRole('group', { name: 'Approval required for refundTool' })).toContainText(TASK)

  await page.goto('/settings')
  await builder.button('Remove the webhook').click()
  await builder.button('Remove webhook').click()
  await expect(section).toContainText('No webhook yet')
  receiver.close()
})
