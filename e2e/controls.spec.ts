import type { Locator } from '@playwright/test'
import { example } from '../apps/server/src/testing/api-client.ts'
import { billing, byRole, calling, gate } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import type { Builder } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

const template = example('billing')
const choose = (scope: Locator, name: string, label: string) =>
  scope.getByRole('combobox', { name, exact: true }).selectOption({ label })
const group = (scope: Locator, name: string) => scope.getByRole('group', { name, exact: true })
const unfold = (scope: Locator, title: string) => scope.getByRole('button', { name: title }).click()

async function add(builder: Builder, what: string): Promise<void> {
  await builder.button('Add', builder.tree).click()
  await builder.page.getByRole('menuitem', { name: new RegExp(`^${what} `) }).click()
}

test('the billing desk is built from nothing, equals its template, and is chatted with', async ({
  page,
  baton,
  builder,
}) => {
  const { dialog, inspector, canvas } = builder
  const { router, generalSupport, billingSpecialist } = template.agents
  const click = (name: string, scope?: Locator) => builder.button(name, scope).click()
  const fill = (name: string, text: string, scope = dialog) => builder.field(name, scope).fill(text)
  await baton.trpc.projects.create.mutate({
    document: { format: 1, name: 'billing', description: template.description },
  })
  await builder.open('billing')

  await test.step('variables and agents', async () => {
    for (const [name, { type, description }] of Object.entries(template.variables)) {
      await add(builder, 'Variable')
      await fill('Variable Name', name)
      if (type === 'boolean') await choose(dialog, 'Type', 'Yes/No')
      if (description) await fill('Description', description)
      await click('Create Variable')
    }
    for (const [name, { role, instructions }] of Object.entries(template.agents)) {
      await add(builder, 'Agent')
      await builder.choice('Create Agent').click()
      await fill('Role', role)
      await fill('Agent Name', name)
      if (name !== 'generalSupport') await fill('Instructions', instructions.replace('{{ vars.findings }}', ''))
      if (name === 'billingSpecialist') {
        await page.keyboard.type('@find')
        await page.getByRole('option', { name: 'findings' }).click()
      }
      await click('Create Agent')
    }
  })

  await test.step('a hand-off, and a delegation with a guard', async () => {
    await builder.connect('router', 'generalSupport', 'Hand Off')
    await fill('Description', router.tools.toGeneralSupport.description)
    await expect(dialog).not.toContainText(/Result Type|Time-out|OAuth|Bound Inputs/)
    await click('Save Tool')
    await click('Tidy')
    await builder.connect('generalSupport', 'billingSpecialist', 'Delegate')
    await fill('Tool Name', 'consultBilling')
    await fill('Description', generalSupport.tools.consultBilling.description)
    await unfold(dialog, 'Available When')
    await click('Add Comparison')
    await click('Add Comparison')
    await audit(page, 'guard as rows')
    await click('Save Tool')
    await expect(canvas).toContainText(/Consult billing\s*only when…/)
  })

  await test.step('instruction blocks, and the tool that saves', async () => {
    await builder.row('generalSupport').click()
    await click('More for instructions')
    await page.getByRole('menuitem', { name: 'Use blocks with conditions' }).click()
    await click('Add Block')
    for (const [index, { text }] of generalSupport.instructions.entries()) {
      const block = group(inspector, `Block ${index + 1}`)
      await fill('Text', text, block)
      await click('Add Comparison', block)
      await choose(block, 'Variable 1', 'findings')
      await choose(block, 'Comparison 1', index === 0 ? 'is empty' : 'is not empty')
    }
    await builder.addTool('Save Variables')
    await fill('Tool Name', 'saveIssueDetails')
    await fill('Description', generalSupport.tools.saveIssueDetails.description)
    for (const name of ['customerId', 'issue']) await dialog.getByRole('checkbox', { name }).check()
    await click('Save Tool')
    await audit(page, 'instruction blocks')
  })

  await test.step('a hidden tool that runs before the model', async () => {
    await builder.row('billingSpecialist').click()
    await builder.addTool('Create Custom Tool')
    await fill('Tool Name', 'findDuplicateCharges')
    for (const name of ['customerId', 'issue']) {
      await click('Add Field')
      await page.keyboard.type(name)
    }
    await fill('Code', billingSpecialist.tools.findDuplicateCharges.code)
    for (const title of ['Available When', 'Bound Inputs', 'Set Variables']) await unfold(dialog, title)
    await dialog.getByRole('switch', { name: 'Hidden' }).check()
    await click('Bind an Argument')
    await click('Bind an Argument')
    for (const [index, name] of ['findings', 'discrepancyFound'].entries()) {
      await click('Set a Variable')
      await choose(dialog, `Variable to set ${index + 1}`, name)
      await fill(`Value of ${name}`, `result.${name}`)
    }
    await builder.field('Value of findings').fill('res')
    await page.keyboard.press('Control+Space')
    await expect(page.getByRole('listbox')).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(page.getByRole('listbox')).toBeHidden()
    await page.keyboard.insertText('ult.findings')
    await click('Test')
    await unfold(builder.detail('Test'), 'Variables')
    await click('Set customerId', dialog)
    await page.keyboard.type('CUST-204')
    await click('Run test')
    await expect(builder.detail('Variables set')).toContainText('was charged twice')
    await click('Save Tool')

    await unfold(inspector, 'Before Steps')
    await click('Add Step')
    await click('Add Comparison', inspector)
    await choose(inspector, 'Variable 1', 'findings')
    await choose(inspector, 'Comparison 1', 'is empty')
    await audit(page, 'before step')
  })

  await builder.row('router').click()
  await click('Add Trigger', canvas)
  await builder.choice('Agent Chat').click()
  await click('Add Trigger', dialog)
  await click('Overview')
  await builder.saved()
  const built = await baton.draft('billing')
  // The forms write out the trigger's path, and leave out `idempotent`, which code without hosts is anyway.
  built.agents.billingSpecialist.tools.findDuplicateCharges.idempotent = true
  expect(built).toEqual({
    ...template,
    tests: undefined,
    layout: built.layout,
    triggers: { agentChat: { ...template.triggers.agentChat, path: '/router' } },
  })

  baton.script = billing()
  const variable = (name: string) => page.getByRole('table', { name: 'Variables' }).getByRole('row', { name })
  await builder.send('I was charged twice.')
  await expect(builder.reply('generalSupport')).toHaveText('What is your customer ID?')
  await expect(builder.steps).toContainText('Not offered: Consult billing')
  await expect(variable('issue')).toContainText('A double charge')
  await builder.send('It is CUST-204.')
  await expect(builder.reply('generalSupport').last()).toHaveText('"Pro plan, April" was charged twice.')
  await expect(variable('discrepancyFound')).toContainText('Yes')
  await builder.steps.last().getByTitle('Before Step findDuplicateCharges').click()
  await expect(builder.detail('Variables set')).toContainText('Its default')
  await audit(page, 'variables in the chat and the trace')

  await click('Set findings')
  await builder.field('Value of findings').fill('All is well.')
  await builder.send('Are you sure about CUST-204?')
  await expect(builder.reply('generalSupport').last()).toHaveText('All is well.')
  await expect(builder.steps.last()).toContainText(/Find duplicate charges\s*skipped/)
  await expect(builder.field('Value of findings')).toBeHidden()
  await builder.steps.last().locator('[data-model]').last().click()
  await expect(builder.detail('Instructions left out')).toContainText('vars.findings == ""')
  await expect(builder.detail('Messages')).toContainText('I was charged twice.')
})

test('a rename is one undo step, and a condition goes between rows and CEL unchanged', async ({
  page,
  baton,
  builder,
}) => {
  const { inspector } = builder
  const draft = () => baton.draft('billing')
  await builder.openExample('billing')
  for (const [field, from, to, count] of [
    ['Variable Name', 'findings', 'verdict', 7],
    ['Agent Name', 'generalSupport', 'frontDesk', 2],
  ] as const) {
    await builder.row(from).click()
    await builder.field(field).fill(to)
    await builder.field(field).press('Enter')
    await expect.poll(async () => JSON.stringify(await draft()).split(to).length - 1).toBe(count)
    await builder.button('Undo').click()
    await expect.poll(draft).toEqual(template)
  }

  await builder.row('issue').click()
  await builder.choice('Consult billing', builder.detail('Used By')).click()
  const [rows, cel] = [inspector.getByRole('radio', { name: 'Rows' }), inspector.getByRole('radio', { name: 'CEL' })]
  const guard = builder.field('Guard')
  await cel.click()
  await expect(guard).toHaveText('vars.customerId != "" && vars.issue != ""')
  await guard.fill('vars.isue != ""')
  await expect(inspector.getByRole('alert')).toContainText('There is no vars.isue')
  await guard.fill('')
  await guard.pressSequentially('vars.disc')
  await page.getByRole('listbox').getByRole('option', { name: 'vars.discrepancyFound' }).click()
  await page.keyboard.insertText(' || size(vars.issue) > 9')
  await expect(rows).toBeDisabled()
  await audit(page, 'guard as CEL')

  const written = "vars.discrepancyFound||vars.issue=='late'"
  await guard.fill(written)
  await rows.click()
  await expect(inspector.getByRole('radio', { name: 'Any' })).toBeChecked()
  await expect(builder.field('Value 2')).toHaveValue('late')
  await cel.click()
  await expect(guard).toHaveText(written)
})

test("a variable's default is saved, whatever its type, and a value for the chat outlasts a reload", async ({
  page,
  baton,
  builder,
}) => {
  const variables = {
    tier: { type: 'string' },
    limit: { type: 'number' },
    isVip: { type: 'boolean' },
    tags: { type: 'array' },
  } as const
  const name = await baton.createProject({ agents: { desk: {} }, variables })
  await builder.open(name)
  for (const [variable, text] of [
    ['tier', 'gold'],
    ['limit', '12345678901234567.89'],
  ] as const) {
    await builder.row(variable).click()
    await builder.field('Default').fill(text)
  }
  for (const [variable, option] of [
    ['isVip', 'Yes'],
    ['tags', 'These items'],
  ] as const) {
    await builder.row(variable).click()
    await choose(builder.inspector, 'Default', option)
  }
  const defaults = async () =>
    Object.values((await baton.draft(name)).variables ?? {}).map((variable) => variable.default)
  await expect.poll(async () => (await defaults()).map(String)).toEqual(['gold', '12345678901234567.89', 'true', ''])

  await builder.button('Set limit').click()
  await builder.field('Value of limit').fill('9007199254740993')
  await page.reload()
  const sent = page.waitForRequest((request) => request.postData()?.includes('9007199254740993') === true)
  await builder.send('Hi')
  expect((await sent).postData()).not.toContain('"9007199254740993"')
})

test('a sticky hand-off goes there and back, and a sequence runs its stages in order', async ({
  page,
  baton,
  builder,
}) => {
  const { dialog, inspector, canvas } = builder
  const editing = gate<string>()
  const asked = ({ body }) => body.messages.findLast(({ role }) => role === 'user').content
  baton.script = byRole({
    desk: (request) => (asked(request) === 'Sales' ? calling(['toSales']) : 'Desk here'),
    sales: (request) => (asked(request) === 'Back' ? calling(['toDesk']) : 'Sales here'),
    writer: 'A draft',
    editor: () => editing.opened,
  })
  await builder.open(await baton.createProject({ agents: { desk: {}, sales: {}, editor: {}, writer: {} } }))
  await builder.connect('desk', 'sales', 'Hand Off')
  await dialog.getByRole('switch', { name: 'Sticky' }).check()
  await builder.button('Save Tool').click()
  await builder.dragEdge('sales', 'desk')
  await page.mouse.up()
  await expect(builder.choice('Delegate')).toBeDisabled()
  await builder.choice('Hand Off').click()
  await builder.button('Save Tool').click()
  await expect(canvas).toContainText('Hand off to Sales · sticky')

  for (const [index, [message, agent]] of [
    ['Sales', 'sales'],
    ['More', 'sales'],
    ['Back', 'desk'],
    ['More', 'desk'],
  ].entries()) {
    await builder.send(message)
    await expect(page.getByRole('article').nth(index)).toHaveAccessibleName(`Reply from ${agent}`)
    await expect(page.getByText('the next message goes to Sales')).toBeVisible({ visible: agent === 'sales' })
  }

  await add(builder, 'Sequence')
  await builder.field('Sequence Name').fill('article')
  await builder.button('Add Stage').click()
  await choose(dialog, 'Agent', 'Editor (editor)')
  await builder.field('Task').fill('Shorten: ')
  await builder.button('Create Sequence').click()
  await builder.button('Fit').click()
  await builder.dragEdge('article', 'writer')
  await page.mouse.up()
  await builder.button('Move Stage 2 up').click()
  await builder.field('Task', group(inspector, 'Stage 2')).press('End')
  await builder.button('Insert {{ previous }}').click()
  await builder.button('Tidy').click()
  await audit(page, 'sequence')

  await builder.button('Chat with this agent', builder.card('article')).click()
  await builder.send('Boots')
  await expect(builder.card('editor')).toContainText('working')
  await expect(canvas.locator('g[data-activity=running]')).toHaveCount(1)
  await expect(page.getByRole('article')).toHaveCount(0)
  editing.open('Short')
  await expect(builder.reply('editor')).toHaveText('Short')
  await expect(builder.steps).toContainText(/Stage 1: Writer.*Stage 2: Editor.*Shorten: A draft/)

  await builder.row('article').click()
  await builder.button('Add Stage', canvas).click()
  await dialog.getByRole('option', { name: 'desk' }).click()
  await expect(builder.button('Stage 3 of article')).toBeVisible()

  await builder.row('article').click()
  await builder.button('Create Agent as Stage').click()
  await builder.field('Agent Name', dialog).fill('Proof reader')
  await builder.button('Create Agent', dialog).click()
  await expect(builder.row('proofReader')).toBeVisible()
  await expect(builder.button('Stage 4 of article')).toBeVisible()
})
