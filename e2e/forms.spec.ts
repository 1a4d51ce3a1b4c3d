import { example } from '../apps/server/src/testing/api-client.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('each step of a dialog takes the focus, and closing gives it back', async ({ page, builder }) => {
  const { dialog } = builder
  const { keyboard } = page
  async function pressFocused(target) {
    await expect(target).toBeFocused()
    await keyboard.press('Enter')
  }
  await builder.openExample('support-desk')
  await builder.card('supportOrchestrator').click()
  const opener = builder.button('Add Tool', builder.inspector)
  await opener.press('Enter')
  await pressFocused(builder.choice('Use Agent'))
  await expect(dialog.getByRole('combobox')).toBeFocused()
  await builder.button('Add Agent', dialog).press('Enter')
  await pressFocused(builder.choice('Create Agent'))

  await expect(builder.field('Role', dialog)).toBeFocused()
  await keyboard.type('Refund Clerk')
  await builder.field('Agent Name', dialog).fill('shippingInfoAgent')
  await builder.field('Instructions', dialog).fill('Refund orders.')
  await builder.button('Create Agent', dialog).click()
  await expect(builder.field('Agent Name', dialog)).toBeFocused()
  await expect(dialog.getByRole('alert')).toContainText('There is an agent named "shippingInfoAgent" already.')
  await builder.field('Agent Name', dialog).fill('refundAgent')
  await keyboard.press('Enter')

  await expect(builder.field('Tool Name', dialog)).toBeFocused()
  await builder.field('Description', dialog).fill('Call this for refunds.')
  await keyboard.press('Escape')
  await builder.button('Discard').click()
  await expect(opener).toBeFocused()
})

test('a problem leads to its field', async ({ page, builder }) => {
  const { agents } = example('support-desk')
  const shippingInfoAgent = { ...agents.shippingInfoAgent, instructions: 'Ship in {{ params.days }} days.' }
  await builder.openExample('support-desk', { agents: { ...agents, shippingInfoAgent } })
  await builder.button('1 problem', builder.canvas).first().click()
  await audit(page, 'problems')
  await page.getByRole('list', { name: 'Problems' }).getByRole('link').click()
  await expect(builder.field('Instructions')).toBeFocused()

  await builder.button('Publish').click()
  await builder.dialog.getByRole('link').click()
  await expect(builder.dialog).toBeHidden()
  await expect(builder.field('Instructions')).toBeFocused()
  await builder.field('Instructions').fill('Ship in 3 days.')
  await expect(builder.canvas).toContainText('No problems')
})

test('a field keeps its caret, takes composed text and shares the undo', async ({ page, context, builder }) => {
  await builder.openExample('support-desk')
  await builder.card('shippingInfoAgent').click()
  const role = builder.field('Role')
  await role.focus()
  await role.evaluate((input) => input.setSelectionRange(9, 9))
  await page.keyboard.type('and ')
  const ime = await context.newCDPSession(page)
  for (const text of ['は', 'はい'])
    await ime.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 })
  await ime.send('Input.insertText', { text: '配送' })
  await page.keyboard.type(' ')
  await expect(role).toHaveValue('Shipping and 配送 Information Specialist')
  await expect(builder.card('shippingInfoAgent')).toContainText('Shipping and 配送 Information')

  // A slow machine can make several gestures of the typing.
  await expect(async () => {
    await page.keyboard.press('ControlOrMeta+z')
    expect(await role.inputValue()).toBe('Shipping Information Specialist')
  }).toPass()
  await expect(role).toBeFocused()
})

test('a name that is being typed is taken when the Inspector goes away', async ({ page, baton, builder }) => {
  await builder.openExample('support-desk')
  await page.getByRole('link', { name: 'Runs' }).click()
  await page.getByRole('link', { name: 'Build' }).click()
  await builder.card('shippingInfoAgent').click()
  await builder.field('Agent Name').fill('parcelAgent')
  await builder.card('returnsPolicyAgent').click()
  await expect(builder.field('Agent Name')).toHaveValue('returnsPolicyAgent')
  await builder.field('Agent Name').fill('returnsAgent')
  await page.goBack()
  await expect
    .poll(async () => Object.values((await baton.draft('support-desk')).agents.supportOrchestrator.tools))
    .toMatchObject([{ agent: 'returnsAgent' }, { agent: 'parcelAgent' }])
})

test('Model Name offers the models of the chosen provider', async ({ builder }) => {
  await builder.openExample('support-desk')
  await builder.card('shippingInfoAgent').click()
  await builder.inspector.getByRole('combobox', { name: 'Model', exact: true }).selectOption('local')
  const name = builder.inspector.getByRole('combobox', { name: 'Model Name' })
  await name.focus()
  const offered = () => name.evaluate((input) => [...input.list.options].map(({ value }) => value))
  await expect.poll(offered).toEqual(['scripted'])
})

test('Delete in the Inspector tells what went, and can be undone', async ({ page, baton, builder }) => {
  await builder.openExample('support-desk')
  await builder.card('shippingInfoAgent').click()
  await builder.button('Delete Agent').click()
  await expect(builder.card('shippingInfoAgent')).toBeHidden()
  const toast = page.getByRole('listitem').filter({ hasText: 'Deleted shippingInfoAgent.' })
  await expect(toast).toContainText('Also removed 1 tool that pointed at it.')
  await builder.button('Undo', toast).click()
  await expect(builder.card('shippingInfoAgent')).toBeVisible()
  await builder.saved()
  expect(await baton.draft('support-desk')).toEqual(example('support-desk'))
})

test('a tool form makes the variables that it needs, and a mistyped placeholder is put right', async ({
  page,
  baton,
  builder,
}) => {
  async function newVariable(name: string, scope: string): Promise<void> {
    await builder.button('New Variable', page.getByRole('group', { name: scope, exact: true })).click()
    await builder.field('Variable Name').fill(name)
    await audit(page, 'new variable')
    await page.keyboard.press('Enter')
  }
  await builder.openAgent('desk')
  await builder.addTool('Save Variables')
  await builder.field('Variable Name').fill('orderId')
  await builder.button('Create Variable').click()
  await newVariable('email', 'Variables to Fill')
  await page.getByRole('button', { name: 'Available When' }).click()
  await newVariable('plan', 'Guard')
  await builder.button('Save Tool').click()

  await builder.field('Instructions').fill('The order is {{ orderId }}.')
  await builder.button('Write {{ vars.orderId }}').click()
  await builder.saved()
  const { agents, variables } = await baton.draft('shop')
  expect(Object.keys(variables ?? {})).toEqual(['orderId', 'email', 'plan'])
  expect(agents?.desk).toMatchObject({
    instructions: 'The order is {{ vars.orderId }}.',
    tools: { saveDetails: { variables: ['orderId', 'email'], availableWhen: expect.stringContaining('vars.plan') } },
  })
})
