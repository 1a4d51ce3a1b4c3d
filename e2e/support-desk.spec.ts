import {
  delegating,
  ORCHESTRATOR,
  RETURNS,
  RETURNS_TASK,
  SHIPPING,
  supportDesk,
} from '../apps/server/src/testing/scripts.ts'
import { QUESTION } from './fixtures/builder.ts'
import { expect, SERVER_DOWN, test } from './fixtures/test.ts'

const DESK = 'customerSupportOrchestrator'

test('the support desk is drawn in at most 20 actions, asked and traced, and outlives a restart', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  const { dialog, canvas } = builder
  const { mouse } = page
  const press = (name: string) => builder.button(name, dialog).click()
  const fill = (name: string, text: string) => builder.field(name, dialog).fill(text)
  baton.script = supportDesk({
    [ORCHESTRATOR]: delegating(
      ['returnsPolicySpecialistTool', RETURNS_TASK],
      ['shippingInformationSpecialistTool', 'When?'],
    ),
    [RETURNS]: 'Wrong sizes are replaced free.',
  })
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'support-desk' } })
  await builder.open('support-desk')

  // The page counts for itself: a press for each click and drag, and one for each key and each field that gets text.
  const actions = await page.evaluateHandle(() => {
    const seen = new Set<unknown>()
    for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, (event) => seen.add(event), true)
    for (const type of ['beforeinput', 'input']) addEventListener(type, ({ target }) => seen.add(target), true)
    return seen
  })

  await builder.button('Add your first agent').click()
  await fill('Role', ORCHESTRATOR)
  await fill('Instructions', 'Ask the specialists, and merge their answers.')
  await press('Create Agent')

  for (const [role, instructions, when, drop] of [
    [RETURNS, 'Rule on return requests.', 'When someone wants to return an order.', -130],
    [SHIPPING, 'Standard shipping takes 3-5 business days.', 'When someone asks how long a parcel takes.', 170],
  ] as const) {
    await builder.card(DESK).hover()
    const card = await builder.card(DESK).boundingBox()
    if (!card) throw new Error('The orchestrator is not on the canvas.')
    await mouse.move(card.x + card.width, card.y + card.height / 2)
    await mouse.down()
    await mouse.move(card.x + card.width + 40, card.y + drop, { steps: 4 })
    await mouse.up()
    await fill('Role', role)
    await fill('Instructions', instructions)
    await fill('When to Call It', when)
    await press('Add Specialist')
  }

  await builder.card(DESK).click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Add Trigger' }).click()
  await builder.choice('Agent Chat').click()
  await press('Add Trigger')
  const count = await actions.evaluate((seen) => seen.size)
  // Eight fields were filled, so a smaller count would have missed something.
  expect(count).toBeGreaterThan(8)
  expect(count).toBeLessThanOrEqual(20)
  await builder.send(QUESTION)

  async function expectChatAndTrace() {
    await expect(builder.reply(DESK)).toHaveText('Wrong sizes are replaced free. | 3-5 business days.')
    await expect(builder.steps).toContainText(RETURNS)
    await expect(builder.steps).toContainText(SHIPPING)
    await builder.button('View Trace').click()
    await builder.trace.getByRole('treeitem', { name: RETURNS }).last().click()
    await expect(builder.detail('Task it was given')).toContainText(RETURNS_TASK)
  }
  await expectChatAndTrace()
  expect(JSON.stringify(baton.requestsOf(ORCHESTRATOR)[0])).toContain('When someone wants to return an order.')
  expect(baton.requestsOf(RETURNS)[0]?.system).toContain('Rule on return requests.')

  await test.step('find it all again after a restart', async () => {
    expectedErrors.push(SERVER_DOWN)
    await baton.stop()
    await baton.start()
    await page.evaluate(() => localStorage.clear())
    await page.goto('/')
    await page.getByRole('link', { name: 'support-desk' }).click()
    await expect(builder.card('shippingInformationSpecialist')).toContainText(SHIPPING)
    await expect(canvas.getByRole('group', { name: 'Trigger agentChat', exact: true })).toBeVisible()
    await builder.button('Past conversations').click()
    await page.getByRole('menu').getByText(QUESTION).click()
    await expectChatAndTrace()
    expect(baton.model.requests).toHaveLength(4)
  })
})
