import type { Locator } from '@playwright/test'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const boxOf = async (locator: Locator) => (await locator.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 }
const widthOf = (locator: Locator) => expect.poll(async () => (await boxOf(locator)).width)

const desk = { role: 'Front Desk', instructions: 'Be brief.', memory: {} }

test.use({ viewport: { width: 1280, height: 800 } })

test('the panels open together, and keep the sizes and states that they are given', async ({ page, builder }) => {
  const { canvas, inspector, chat, tree } = builder
  await builder.openExample('support-desk')
  await widthOf(canvas).toBe(760)
  await expect(inspector).toBeHidden()
  await builder.field('Message').fill('Half a thought')
  await builder.card('supportOrchestrator').click()
  await widthOf(canvas).toBe(420)
  await expect(inspector.getByRole('heading', { level: 2 })).toHaveText('Customer Support Orchestrator')
  await audit(page, 'side by side', true)

  await builder.button('Close Agent Chat').click()
  await expect(canvas).toBeFocused()
  await page.keyboard.press('ControlOrMeta+j')
  await expect(builder.field('Message')).toBeFocused()
  await expect(builder.field('Message')).toHaveValue('Half a thought')
  await page.keyboard.press('ControlOrMeta+i')
  await expect(inspector).toBeHidden()
  await page.keyboard.press('ControlOrMeta+i')
  await expect(inspector).toBeFocused()
  await expect(inspector).toContainText('supportOrchestrator')

  await builder.button('Hide the project tree').click()
  const { x, y } = await boxOf(page.getByRole('separator', { name: 'Resize the Inspector' }))
  await page.mouse.move(x, y + 200)
  await page.mouse.down()
  await page.mouse.move(x - 100, y + 200)
  await page.mouse.up()
  await page.getByRole('separator', { name: 'Resize Agent Chat' }).press('ArrowLeft')
  await page.reload()
  await widthOf(inspector).toBe(440)
  await widthOf(chat).toBe(346)
  await expect(tree).toBeHidden()

  await page.setViewportSize({ width: 800, height: 800 })
  await expect(chat).toBeHidden()
  await builder.button('Show Agent Chat').click()
  await expect(inspector).toBeHidden()
  await builder.button('Project settings').click()
  await expect(builder.field('Model Calls', inspector)).toBeVisible()
  await builder.button('Close the Inspector').click()
  await expect(inspector).toBeHidden()

  await builder.button('Close Agent Chat').click()
  await page.goto('/projects/support-desk?panel=chat')
  await expect(chat).toBeVisible()
  await page.goto('/projects/support-desk?panel=inspector')
  await expect(builder.field('Model Calls', inspector)).toBeVisible()
})

test('the form leaves the zoom as it is, and the selected card in view', async ({ page, builder }) => {
  await builder.openExample('support-desk')
  const shipping = builder.card('shippingInfoAgent')
  await builder.card('supportOrchestrator').click()
  await widthOf(builder.canvas).toBe(420)
  await expect(builder.card('supportOrchestrator')).toBeInViewport({ ratio: 1 })
  await expect(shipping).not.toBeInViewport({ ratio: 1 })
  await shipping.press('Enter')
  await expect(shipping).toBeInViewport({ ratio: 1 })
  await expect(builder.button('100%')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(builder.card('supportOrchestrator')).toBeInViewport({ ratio: 1 })
})

test('a card where the form will open can be dragged and double-clicked', async ({ page, builder }) => {
  await builder.openExample('support-desk')
  const card = builder.card('shippingInfoAgent')
  await card.hover()
  const before = await boxOf(card)
  const [x, y] = [before.x + before.width - 24, before.y + before.height - 8]
  expect(x).toBeGreaterThan(190 + 420)
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x, y + 80, { steps: 8 })
  await expect.poll(async () => (await boxOf(card)).y).toBeGreaterThan(before.y + 50)
  await widthOf(builder.canvas).toBe(760)
  await page.mouse.up()

  await builder.saved()
  await builder.open('support-desk')
  await card.dblclick({ delay: 60, position: { x: before.width - 30, y: before.height - 14 } })
  await expect(page).toHaveURL(/agent=shippingInfoAgent/)
})

test('after an edit, one click asks again with the earlier turns and without the earlier answer', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = ({ system, lastMessage }) => `${lastMessage.content}: ${system.split('\n').at(-1)}`
  await builder.open(await baton.createProject({ agents: { desk } }))
  const [box, askAgain, replies] = [builder.field('Message'), builder.button('Ask again'), builder.reply('desk')]
  await expect(box).toHaveAttribute('placeholder', 'Message Front Desk')
  await expect(builder.chat.getByRole('combobox')).toHaveCount(0)
  await builder.send('One')
  await builder.button('View Trace').click()
  await builder.send('Two')
  await expect(replies).toHaveText(['One: Be brief.', 'Two: Be brief.'])
  await expect(askAgain).toBeHidden()
  await box.press('ArrowUp')
  await expect(box).toHaveValue('Two')

  await builder.card('desk').click()
  await builder.field('Instructions', builder.inspector).fill('Be kind.')
  await askAgain.click()
  await expect(replies).toHaveText(['One: Be brief.', 'Two: Be kind.'])
  const sent = baton.model.requests.at(-1).body.messages.slice(1)
  expect(sent.map(({ content }) => content)).toEqual(['One', 'One: Be brief.', 'Two'])
  await expect(page.getByRole('group', { name: 'Earlier answer' })).toContainText('Two: Be brief.')
  await expect(builder.detail('Answer')).toContainText('Two: Be kind.')
  await expect(askAgain).toBeHidden()
  await expect(box).toHaveValue('Two')
  await audit(page, 'asked again', true)

  const trace = page.getByRole('region', { name: 'Trace', exact: true })
  await widthOf(trace).toBe(950)
  await builder.button('Maximize trace').click()
  expect((await boxOf(trace)).height).toBeGreaterThan(700)
})

test('the oldest of 102 conversations can be reached, and each shows its own trace', async ({
  page,
  baton,
  builder,
}) => {
  const name = await baton.createProject({ agents: { desk, billing: {} } })
  for (let turn = 1; turn <= 10; turn++) await baton.run(name, `Turn ${turn}.`, { conversationId: 'oldest' })
  await Promise.all(Array.from({ length: 101 }, (_, index) => baton.run(name, `Question ${index}`)))
  await builder.open(name)
  await builder.button('View Trace').click()
  await expect(builder.detail('Task it was given')).toContainText('Question')

  await builder.button('Past conversations').click()
  const rows = page.getByRole('menuitemradio')
  for (const count of [50, 100]) {
    await expect(rows).toHaveCount(count)
    await page.getByRole('menuitem', { name: 'Show older conversations' }).press('Enter')
    await expect(rows.nth(count)).toBeFocused()
  }
  await expect(rows).toHaveCount(102)
  await rows.filter({ hasText: 'Turn 1.' }).click()
  await expect(builder.detail('Task it was given')).toContainText('Turn 10.')
  await builder.button('Show earlier messages').click()
  await expect(builder.chat.getByText('Turn 1.')).toBeVisible()

  await builder.button('New Chat').click()
  await expect(builder.trace).toBeHidden()
  await builder.send('Hello')
  await builder.button('View Trace').click()
  await expect(builder.trace).toBeVisible()
  await page.getByRole('combobox', { name: 'Agent to chat with' }).selectOption('Billing')
  await expect(builder.trace).toBeHidden()
})
