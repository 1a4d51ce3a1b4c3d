import {
  byRole,
  engineering,
  gate,
  hang,
  ORCHESTRATOR,
  RETURNS,
  SHIPPING,
  supportDesk,
} from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { QUESTION } from './fixtures/builder.ts'
import { expect, SERVER_DOWN, test } from './fixtures/test.ts'

const FIRST_HALF = 'The boots can go back.'
const WHOLE_REPLY = `${FIRST_HALF} A new pair takes 3 days.`

/** A reply that streams its first half, and the rest once `rest` has resolved. */
const halting = (rest: Promise<void>) => () => ({
  text: (async function* () {
    yield FIRST_HALF
    await rest
    yield WHOLE_REPLY.slice(FIRST_HALF.length)
  })(),
})

test('a call two levels down is edited, and the next is rejected with a reason', async ({ page, baton, builder }) => {
  baton.script = engineering()
  await builder.openExample('engineering')
  const card = page.getByRole('group', { name: 'Approval required for sqlExpertTool' })

  await builder.send('The orders report is slow.')
  await expect(card).toContainText(/Engineering Lead asks for approval.*Ask SQL Expert.*Technical Director/)
  await builder.button('Edit', card).click()
  await expect(card.getByRole('textbox')).toBeFocused()
  await card.getByRole('textbox').fill('Tune the query, and add no index.')
  await builder.button('Approve with changes', card).click()
  await expect(builder.reply('cto')).toContainText('SELECT 1')

  await builder.send('Do it again.')
  await builder.button('Reject', card).click()
  await builder.field('Reason', card).fill('Not on live data.')
  await page.keyboard.press('Enter')
  await expect(builder.reply('cto').nth(1)).toContainText('Not on live data.')
  expect(baton.requestsOf('SQL Expert').map(({ lastMessage }) => lastMessage.content)).toEqual([
    'Tune the query, and add no index.',
  ])
})

test('Stop hangs up on both specialists, and the chat goes on', async ({ page, baton, builder }) => {
  baton.script = supportDesk({ [RETURNS]: hang, [SHIPPING]: hang })
  await builder.openExample('support-desk')
  await builder.send(QUESTION)
  await expect.poll(() => baton.model.requests).toHaveLength(3)
  await builder.button('Stop').click()
  await expect(page.getByText('Stopped before the reply was complete.')).toBeVisible()
  await Promise.all(baton.model.requests.slice(1).map(({ aborted }) => aborted))

  baton.script = supportDesk()
  await builder.button('Try again').click()
  await expect(builder.reply('supportOrchestrator')).toContainText('3-5 business days.')
})

test('a reload in mid-reply loses nothing', async ({ page, baton, builder }) => {
  const rest = gate()
  baton.script = halting(rest.opened)
  await builder.openExample('support-desk')
  await builder.send(QUESTION)
  const reply = builder.reply('supportOrchestrator')
  await expect(reply).toHaveText(FIRST_HALF)

  await page.reload()
  await expect(page.getByText(QUESTION)).toBeVisible()
  await expect(reply).toHaveText(FIRST_HALF)
  rest.open()
  await expect(reply).toHaveText(WHOLE_REPLY)
  expect(baton.model.requests).toHaveLength(1)
})

test('the chat reconnects to a server that was killed in mid-reply', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  expectedErrors.push(SERVER_DOWN)
  const rest = gate()
  baton.script = halting(rest.opened)
  await builder.openExample('support-desk')
  await builder.send(QUESTION)
  const reply = builder.reply('supportOrchestrator')
  await expect(reply).toHaveText(FIRST_HALF)

  await baton.stop('SIGKILL')
  const notice = page.getByText('The connection to Baton was lost.')
  await expect(notice).toBeVisible()
  const end = gate()
  // The second attempt is held before its end, since the stored reply would hide any doubling in the streamed one.
  baton.script = () => ({
    text: (async function* () {
      yield WHOLE_REPLY
      await end.opened
    })(),
  })
  await baton.start()
  await expect(reply).toHaveText(WHOLE_REPLY)
  await expect(notice).toBeHidden()
  end.open()
  await expect(builder.button('Copy reply')).toBeVisible()
  await expect(reply).toHaveText(WHOLE_REPLY)
})

test('emoji, right-to-left text and HTML stay text', async ({ page, baton, builder }) => {
  const text = 'مرحبا 👩🏽‍🚀 <img src=x onerror=f()> <b>שם</b>'
  baton.script = byRole({ [text]: ({ lastMessage }) => lastMessage.content, [ORCHESTRATOR]: 'The role was not saved.' })
  await builder.openExample('support-desk')
  await builder.card('supportOrchestrator').click()
  await builder.field('Role').fill(text)
  await builder.send(text)
  await expect(builder.reply('supportOrchestrator')).toHaveText(text)
  await builder.button('View Trace').click()
  await expect(builder.trace).toBeVisible()

  await page.reload()
  await builder.openSpan('supportOrchestrator')
  await expect(builder.card('supportOrchestrator')).toContainText(text)
  await expect(builder.reply('supportOrchestrator').getByText(text)).toHaveCSS('direction', 'rtl')
  for (const section of ['Task it was given', 'Answer', 'Role'])
    await expect(builder.detail(section)).toContainText(text)
  await expect(page.locator('img[src=x], b')).toHaveCount(0)
})

test("a test's message begins the chat, and an open trace goes on to the next run", async ({ page, builder }) => {
  await builder.openExample('support-desk', {
    tests: { asks: { agent: 'supportOrchestrator', turns: [{ message: QUESTION }] } },
  })
  await builder.button(QUESTION).click()
  await page.keyboard.press('Enter')
  await builder.button('View Trace').click()
  await expect(builder.detail('Task it was given')).toContainText(QUESTION)

  await builder.send('Where is my parcel?')
  await expect(builder.detail('Task it was given')).toContainText('Where is my parcel?')
})

test('a call without arguments has nothing to edit', async ({ page, baton, builder }) => {
  baton.script = () => ({ toolCalls: [{ name: 'restart', arguments: {} }] })
  const restart = { kind: 'custom', approval: true, code: 'export default () => true' }
  await baton.trpc.projects.create.mutate({
    document: { format: 1, name: 'shop', agents: { desk: { tools: { restart } } } },
  })
  await builder.open('shop')
  await builder.send('Restart it.')
  const card = page.getByRole('group', { name: 'Approval required for restart' })
  await expect(card.getByRole('button')).toHaveText(['Approve', 'Reject'])
})

test('a failed run shows what it did, warns the next approver, and goes on from there', async ({
  page,
  baton,
  builder,
}) => {
  const refund = { kind: 'custom', code: "export default () => 'Paid'", idempotent: false, approval: true }
  const paying = (next) => (request) =>
    request.lastMessage.role === 'tool'
      ? next(request)
      : { toolCalls: [{ name: 'refund', arguments: { order: 20817 } }] }
  baton.script = paying(() => ({ status: 400, body: { error: { message: 'Down' } } }))
  const parameters = { type: 'object', properties: { order: { type: 'integer' } } }
  await builder.open(await baton.createProject({ agents: { desk: { tools: { refund: { ...refund, parameters } } } } }))
  await builder.send('Refund order 20817.')
  await builder.button('Approve').click()
  const done = 'Refund was done: {"order":20817}'
  await expect(page.getByRole('list', { name: 'Trying again will not repeat these calls' })).toHaveText(done)

  await builder.send('Hello?')
  await expect(page.getByRole('list', { name: 'This tool has been called already' })).toHaveText(done)
  await audit(page, 'earlier calls')
  await builder.button('Approve').click()
  await expect(page.getByText('The run failed', { exact: true })).toHaveCount(2)

  baton.script = paying(({ lastMessage }) => `It says: ${lastMessage.content}`)
  await builder.button('Try again').click()
  await expect(builder.reply('desk')).toHaveText('It says: Paid')
})

test('an approver sees and edits a long id with all its digits', async ({ page, baton, builder }) => {
  const call = { name: 'remove', arguments: '{"id":9007199254740993,"amount":12345678901234567.89}' }
  baton.script = ({ lastMessage }) => (lastMessage.role === 'tool' ? lastMessage.content : { toolCalls: [call] })
  const parameters = { type: 'object', properties: { id: { type: 'integer' }, amount: { type: 'number' } } }
  const remove = { kind: 'custom', approval: true, parameters, code: 'export default (args) => args' }
  await builder.open(await baton.createProject({ agents: { desk: { tools: { remove } } } }))
  await builder.send('Remove it.')
  const card = page.getByRole('group', { name: 'Approval required for remove' })
  await expect(card).toContainText('9007199254740993')
  await builder.button('Edit', card).click()
  await card.getByRole('textbox', { name: 'id' }).fill('9007199254740995x')
  await builder.button('Approve with changes', card).click()
  await expect(card.getByRole('textbox', { name: 'id' })).toHaveAttribute('aria-invalid', 'true')
  await card.getByRole('textbox', { name: 'id' }).fill('9007199254740995')
  await builder.button('Approve with changes', card).click()
  await expect(builder.reply('desk')).toContainText('{"id":9007199254740995,"amount":12345678901234567.89}')
})
