import { byRole, calling, delegating } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const SUMMARY = 'The customer asked about order 20817.'

test('a summary shows in the steps, the trace and the memory, which can be deleted', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = ({ system, lastMessage }) =>
    system.startsWith('Summarize') ? SUMMARY : `Noted: ${lastMessage.content}`
  await builder.open(await baton.createProject({ agents: { desk: { memory: { turns: 1 } } } }))
  await builder.card('desk').click()
  await builder.choice('Memory', builder.inspector).click()
  await page.getByRole('combobox', { name: 'Older Turns' }).selectOption('Summarize them')
  for (const message of ['Order 20817', 'The boots', 'Too small']) {
    await builder.send(message)
    await expect(builder.reply('desk').and(page.locator('[aria-busy=false]')).last()).toHaveText(`Noted: ${message}`)
  }

  await builder.steps.getByRole('button', { name: /Summarize memory.*1 older turn/ }).click()
  await expect(builder.detail('New summary')).toContainText(SUMMARY)
  await audit(page, 'summary in the trace')

  await builder.button('Conversation memory').click()
  await page.reload()
  const memory = builder.detail('Memory of desk')
  await expect(memory).toContainText(SUMMARY)
  await expect(memory).toContainText('Noted: Too small')
  await audit(page, 'memory')
  await builder.button('Delete all memory').click()
  await builder.button('Delete memory').click()
  await expect(page.getByText('Nothing is remembered')).toBeVisible()
  await builder.button('Done').click()
  await expect(page.getByText('have been deleted since')).toBeVisible()

  await builder.send('Who am I?')
  await expect(builder.reply('desk').and(page.locator('[aria-busy=false]')).last()).toHaveText('Noted: Who am I?')
  expect(JSON.stringify(baton.model.requests.at(-1).body)).not.toMatch(/20817|Too small/)

  await builder.button('Conversation memory').click()
  await builder.button('Delete conversation').click()
  await builder.button('Delete conversation', page.getByRole('dialog', { name: 'Delete this conversation?' })).click()
  await expect(page.getByText('Chat with Desk')).toBeVisible()
  await page.getByRole('link', { name: 'Runs' }).click()
  await expect(page.getByText('No runs yet')).toBeVisible()
})

test("a live conversation's memory is reached from Runs, and one agent forgets once no run is under way", async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  baton.script = byRole({ desk: delegating(['ask', 'Look up order 20817.']), clerk: 'It has shipped.' })
  const name = await baton.createProject({
    agents: {
      desk: { memory: {}, tools: { ask: { kind: 'agent', agent: 'clerk', approval: true } } },
      clerk: { memory: {} },
    },
    triggers: { chat: { kind: 'chat', agent: 'desk' } },
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const say = (message) => baton.run(name, message, { draft: false, conversationId: 'c' })
  await baton.decide((await say('Where is my order?')).approvals[0].id)
  const waiting = await say('And now?')

  expectedErrors.push(/409.*conversations\.forget/)
  await page.goto(`/projects/${name}/runs?run=${waiting.id}`)
  await builder.button('Conversation memory').click()
  await builder.button('Delete the memory of clerk').click()
  await builder.button('Delete memory').click()
  await expect(page.getByRole('alert')).toContainText('A run of this conversation has not ended')
  await audit(page, 'refused deletion')
  await baton.decide(waiting.approvals[0].id)
  await builder.button('Delete memory').click()
  await expect(builder.detail('Memory of desk')).toContainText('2 turns')
  await expect(builder.detail('Memory of clerk')).toBeHidden()
})

test('what a failed run did is shown as memory, and goes with it', async ({ page, baton, builder }) => {
  baton.script = ({ lastMessage }) => (lastMessage.role === 'tool' ? { status: 401 } : calling(['pay']))
  const pay = { kind: 'custom', code: 'export default () => 1', idempotent: false }
  const name = await baton.createProject({ agents: { desk: { tools: { pay } } } })
  await page.goto(`/projects/${name}/runs?run=${(await baton.run(name, 'Pay')).id}`)
  await builder.button('Conversation memory').click()
  await expect(builder.detail('Memory of desk')).toContainText('Pay was done')
  await builder.button('Delete all memory').click()
  await builder.button('Delete memory').click()
  await expect(page.getByText('Nothing is remembered')).toBeVisible()
})

test('retention is off at first, and says what it would delete before it is saved', async ({
  page,
  baton,
  builder,
}) => {
  const savedDays = async () => (await baton.trpc.settings.get.query()).retentionDays
  const section = builder.detail('Retention')
  const toggle = page.getByRole('switch', { name: 'Delete old runs' })
  const days = builder.field('Days to keep a run after it ends')
  await page.goto('/settings')
  await expect(toggle).not.toBeChecked()
  await toggle.check()
  await days.fill('0')
  await expect(section.getByRole('alert')).toContainText('from 1 to')
  await expect(builder.button('Save')).toBeDisabled()

  // No run can be made old from here, so this one count is supplied.
  await page.route('**/settings.runsOlderThan*', (route) => route.fulfill({ json: { result: { data: 12 } } }), {
    times: 1,
  })
  await days.fill('7')
  await expect(builder.button('Save and delete 12 runs')).toBeEnabled()
  await audit(page, 'retention')
  await days.fill('30')
  await expect(section).toContainText('No run ended more than 30 days ago')
  expect(await savedDays()).toBeNull()
  await builder.button('Save').click()
  await expect.poll(savedDays).toBe(30)

  await page.reload()
  await expect(days).toHaveValue('30')
  await toggle.uncheck()
  await builder.button('Save').click()
  await expect.poll(savedDays).toBeNull()
})
