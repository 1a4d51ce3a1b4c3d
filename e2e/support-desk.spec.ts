import { ORCHESTRATOR, RETURNS, RETURNS_TASK, SHIPPING, supportDesk } from '../apps/server/src/testing/scripts.ts'
import { QUESTION } from './fixtures/builder.ts'
import { expect, SERVER_DOWN, test } from './fixtures/test.ts'

test('the support desk is drawn, asked and traced, and outlives a restart', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  const { dialog, canvas } = builder
  const press = (name: string) => builder.choice(name).click()
  const fill = (name: string, text: string) => builder.field(name, dialog).fill(text)
  baton.script = supportDesk({ [RETURNS]: 'Wrong sizes are replaced free.' })

  await test.step('start an empty project with the orchestrator', async () => {
    await page.goto('/')
    await builder.button('New project').click()
    await fill('Project Name', 'support-desk')
    await press('Create project')
    await builder.button('Add your first agent').click()
    await fill('Role', ORCHESTRATOR)
    await fill('Instructions', 'Ask the specialists, and merge their answers.')
    await fill('Agent Name', 'supportOrchestrator')
    await press('Create Agent')
  })

  await test.step('make the returns specialist from a definition, and attach it', async () => {
    await builder.button('New definition').click()
    await fill('Role', RETURNS)
    await fill('Instructions', 'Rule on return requests.')
    await fill('Definition Name', 'ReturnsPolicyAgent')
    await press('Create Definition')

    await builder.card('supportOrchestrator').dblclick()
    await builder.button('Add Tool', canvas).click()
    await press('Use Agent')
    await press('Add Agent')
    await press('Pre-built Agents')
    await press('ReturnsPolicyAgent')
    await expect(builder.field('Agent Name', dialog)).toHaveValue('returnsPolicyAgent')
    await press('Add Agent')
    await fill('Description', 'Call this when someone wants to return an order.')
    await press('Save Tool')
  })

  await test.step('create the shipping specialist while attaching it', async () => {
    await builder.button('Add Tool', canvas).click()
    await press('Use Agent')
    await press('Add Agent')
    await press('Create Agent')
    await fill('Role', SHIPPING)
    await fill('Instructions', 'Standard shipping takes 3-5 business days.')
    await fill('Agent Name', 'shippingInfoAgent')
    await press('Create Agent')
    await fill('Description', 'Call this when someone asks how long a parcel takes.')
    await press('Save Tool')
  })

  await test.step('add the chat trigger, and ask', async () => {
    await builder.button('Add Trigger', canvas).click()
    await press('Agent Chat')
    await press('Add Trigger')
    await builder.button('Overview', canvas).click()
    await builder.send(QUESTION)
  })

  async function expectChatAndTrace() {
    await expect(builder.reply('supportOrchestrator')).toHaveText('Wrong sizes are replaced free. | 3-5 business days.')
    await expect(builder.steps).toContainText('Execute Tool returnsPolicyAgentTool')
    await expect(builder.steps).toContainText('Execute Tool shippingInfoAgentTool')
    await builder.button('View Trace').click()
    await builder.openSpan('returnsPolicyAgent')
    await expect(builder.detail('Task it was given')).toContainText(RETURNS_TASK)
  }
  await expectChatAndTrace()
  expect(baton.requestsOf(RETURNS)[0]?.system).toContain('Rule on return requests.')

  await test.step('find it all again after a restart', async () => {
    expectedErrors.push(SERVER_DOWN)
    await baton.stop()
    await baton.start()
    await page.evaluate(() => localStorage.clear())
    await page.goto('/')
    await page.getByRole('link', { name: 'support-desk' }).click()
    await expect(builder.card('returnsPolicyAgent')).toContainText('from ReturnsPolicyAgent')
    await expect(builder.card('shippingInfoAgent')).toContainText(SHIPPING)
    await expect(canvas.getByRole('group', { name: 'Trigger agentChat', exact: true })).toBeVisible()
    await builder.button('Past conversations').click()
    await page.getByRole('menu').getByText(QUESTION).click()
    await expectChatAndTrace()
    expect(baton.model.requests).toHaveLength(4)
  })
})
