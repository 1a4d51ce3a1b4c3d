import { audit } from './fixtures/audit.ts'
import { picture } from './fixtures/picture.ts'
import { scriptedCopilot } from './fixtures/scripted-copilot.ts'
import { expect, test } from './fixtures/test.ts'

const DESCRIPTION = 'A support desk for a shop, where returns are free for 30 days, and shipping takes 3 to 5 days.'
const MISSED = 'Where is my parcel?'

const WIDE = { width: 1760, height: 960 }

test.use({ viewport: WIDE })

test.beforeEach(({ baton }) => {
  baton.script = scriptedCopilot
})

test('a sentence becomes the support desk, which is changed, and mended from a trace', async ({ page, builder }) => {
  const bar = builder.detail('Copilot')
  const reply = builder.reply('frontDesk').last()
  const warranty = builder.card('warrantySpecialist')
  async function accept(): Promise<void> {
    await builder.button('Accept', bar).click()
    await expect(page.locator('[data-proposal]')).toHaveCount(0)
  }

  await test.step('build it, and chat with it', async () => {
    await page.goto('/')
    await builder.field('Describe a team').fill(DESCRIPTION)
    await expect(page.getByText('It will be named support-desk')).toBeVisible()
    await audit(page, 'a description on the home page')
    await page.keyboard.press('Enter')
    await expect(bar).toContainText('2 of 2 tests pass')
    await expect(page).toHaveURL(/projects\/support-desk/)
    await expect(builder.field('Ask the copilot')).toBeFocused()
    await expect(builder.card('shippingSpecialist')).toContainText('Proposed')
    await expect(builder.chat).toContainText('Accept the team to try it')
    await accept()
    await builder.send('Can I return my boots?')
    await expect(reply).toHaveText('Returns are free for 30 days.')
  })

  await test.step('change it, in one undo step', async () => {
    await builder.field('Ask the copilot').fill('Add a warranty specialist')
    await page.keyboard.press('Enter')
    await expect(bar).toContainText('3 of 3 tests pass')
    await expect(builder.button('Accept', bar)).toBeEnabled()
    await expect(warranty).toContainText('Proposed')
    if (process.env.BATON_SCREENSHOTS) {
      await page.setViewportSize({ width: 1280, height: 760 })
      await builder.button('Fit').click()
      await picture(page, 'copilot')
      await page.setViewportSize(WIDE)
    }
    await accept()
    await builder.button('Undo', builder.canvas).click()
    await expect(warranty).toBeHidden()
    await expect(builder.card('frontDesk')).not.toContainText('Ask warranty')
    await builder.button('Redo', builder.canvas).click()
    await expect(warranty).toBeVisible()
  })

  await test.step('mend a missed delegation', async () => {
    await builder.button('New Chat').click()
    await builder.send(MISSED)
    await expect(reply).toHaveText('I cannot help with that.')
    await builder.button('Why did this go wrong?', builder.chat).click()
    await builder.field('What did you expect?').fill('It should have asked shipping.')
    await audit(page, 'asking why')
    await page.keyboard.press('Enter')
    await expect(bar).toContainText('Front Desk asked nobody')
    await expect(bar).toContainText('4 of 4 tests pass')
    await bar.getByRole('link', { name: 'Tried in a fork' }).click()
    await expect(builder.trace).toContainText('Shipping Specialist')
    await expect(page.getByText('Trial run', { exact: true })).toBeVisible()
    await builder.button('Close trace').click()
    await accept()
    await builder.send(MISSED)
    await expect(reply).toHaveText('Shipping takes 3 to 5 days.')
  })

  await test.step("read in the copilot's trace how the tools corrected it", async () => {
    await page.getByRole('link', { name: 'Runs', exact: true }).click()
    const run = page.getByRole('list', { name: 'Runs' }).getByRole('link', { name: /Add a warranty specialist/ })
    await expect(run).toContainText('Copilot')
    await run.click()
    const changes = builder.trace.locator('[data-tool="change_project"]')
    for (const [index, error] of ['prompt', 'Did you mean', 'would really run sendReplacement'].entries()) {
      await changes.nth(index).click()
      await expect(builder.detail('Span details').getByRole('alert')).toContainText(error)
    }
    await expect(page.getByRole('button', { name: /Fork|Save as test|Why did|memory|Play on/ })).toHaveCount(0)
    await page
      .getByRole('link', { name: /My kettle/ })
      .first()
      .click()
    await expect(builder.trace.locator('[data-tool="sendReplacement"]')).toContainText('its result is made up')
    await builder.button('Close trace').click()
    await expect(page.getByRole('table', { name: 'By agent' })).toContainText("Baton's copilot")
  })
})

test('an idle bar leaves a short canvas to the cards', async ({ page, baton, builder }) => {
  const bar = builder.detail('Copilot')
  baton.script = () => 'OK'
  await page.setViewportSize({ width: 1280, height: 800 })
  await builder.openExample('support-desk')
  await builder.send('Hello')
  await expect(bar).toBeVisible()
  await page.getByText('View Trace').click()
  await expect(bar).toBeHidden()
  await builder.button('Close trace').click()
  await expect(bar).toBeVisible()
  await page.getByText('View Trace').click()
  await builder.button('Show the copilot').click()
  await expect(bar.getByRole('textbox')).toBeFocused()
})

test('the sparkles write one field at a time, and keep what is typed since', async ({ page, baton, builder }) => {
  const agents = { desk: { instructions: 'Greet the customer.' } }
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'shop', agents } })
  await builder.open('shop')
  await builder.card('desk').getByText('desk', { exact: true }).click()
  const instructions = builder.field('Instructions')
  const proposed = builder.detail('Proposed instructions')

  await builder.button('Expand instructions').click()
  await builder.button('Improve instructions').click()
  await builder.field('What should change?').fill('Ask for the order number.')
  await builder.button('Improve').click()
  await expect(proposed.getByRole('insertion')).toHaveText('Greet the customer. Ask for the order number.')
  await builder.button('Done').click()
  await instructions.press('Home')
  await page.keyboard.type('Be brief. ')
  await builder.button('Write description').click()
  await builder.field('What should it say?').fill('Takes questions.')
  await builder.button('Write it').click()
  await expect(builder.button('Accept', builder.detail('Proposed description'))).toBeEnabled()
  await audit(page, 'proposed texts', true)

  await builder.button('Accept', proposed).click()
  await expect(instructions).toHaveText('Be brief. Greet the customer. Ask for the order number.')
  await expect(instructions).toBeFocused()
  await expect(page.getByRole('heading', { name: 'Changes Desk: description' })).toBeVisible()
  await builder.button('Discard', builder.detail('Proposed description')).click()
  await expect(builder.button('Accept')).toHaveCount(0)
  await expect(builder.field('Description')).toHaveValue('')
})

test("a failed test's expectation goes to the copilot, which answers on the canvas", async ({
  page,
  baton,
  builder,
}) => {
  const tools = { askShipping: { kind: 'agent', agent: 'shipping', description: 'Call this for delivery times.' } }
  const agents = { frontDesk: { role: 'Front Desk', tools }, shipping: { instructions: 'It is on its way.' } }
  const tests = { tracks: { turns: [{ message: MISSED, expect: { calls: ['askShipping'] } }] } }
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'shop', agents, tests } })
  await page.goto('/projects/shop/tests')
  await page.getByRole('button', { name: /^Run all/ }).click()
  await page
    .getByRole('link', { name: /tracks/i })
    .first()
    .click()
  await builder.button('Why did this go wrong?').click()
  await expect(builder.field('What did you expect?')).toHaveValue(/^A test expected .*shipping/i)
  await builder.button('Ask the copilot').click()
  await expect(builder.detail('Copilot')).toContainText('2 of 2 tests pass')
})

test.describe('with no model', () => {
  test.use({ hasProvider: false })

  test('a description says what to connect, and is not lost', async ({ page, builder }) => {
    await page.setViewportSize({ width: 1280, height: 800 })
    await page.goto('/')
    for (const name of ['Use Dry run', 'Start from scratch', 'Use the Support desk template']) {
      await expect(builder.button(name)).toBeInViewport()
    }
    await builder.button('IT helpdesk').click()
    await expect(builder.button('Build it')).toBeDisabled()
    await page.getByRole('link', { name: 'Add a provider' }).click()
    await expect(page).toHaveURL(/settings/)
    await page.goto('/')
    await expect(builder.field('Describe a team')).toHaveValue(/^An IT helpdesk/)
  })
})
