import { example } from '../apps/server/src/testing/api-client.ts'
import { delegating, ORCHESTRATOR, supportDesk } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a warning is fixed in one click, undone in one, and dismissed for good', async ({ page, baton, builder }) => {
  const { agents } = example('engineering')
  await builder.openExample('engineering', { agents: { ...agents, cto: { ...agents.cto, memory: undefined } } })
  const problems = page.getByRole('dialog', { name: 'Problems' })
  const opener = (name: string) => builder.button(name).and(page.locator('[aria-haspopup]'))

  await builder.canvas.hover()
  await builder.button('A long run could reach its limit of model calls').click()
  await expect(builder.dialog).toContainText(/stops after 200 model calls.*would need 415\./)
  await expect(page.getByRole('row', { name: 'Engineering Lead' })).toContainText('5 + 4 × 10 = 45')
  await audit(page, 'budgets')
  await page.keyboard.press('Escape')

  await opener('1 warning').click()
  await expect(problems).toContainText('Technical Director answers a chat, but has no memory.')
  await audit(page, 'warnings')
  await builder.button('Add memory', problems).click()
  await expect(builder.canvas).toContainText('No problems')
  await expect.poll(async () => (await baton.draft('engineering')).agents.cto.memory).toEqual({ turns: 20 })
  await page.keyboard.press('ControlOrMeta+z')

  await opener('1 warning').click()
  await builder.button('Dismiss', problems).click()
  await builder.saved()
  await page.reload()
  await expect(builder.canvas).toContainText('No problems')
  await opener('1 dismissed').click()
  await builder.button('Restore', problems).click()
  await expect(opener('1 warning')).toBeVisible()
})

test('a finding from runs gives its evidence, leads to the trace, and goes with its fix', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = supportDesk({ [ORCHESTRATOR]: delegating(['shippingInfoAgentTool', 'Find the parcel.']) })
  const name = await baton.createProject(example('support-desk'))
  for (const message of ['Where is order 20817?', 'Is shipping free?', 'Where is order A-4471?'])
    await baton.run(name, message)
  await builder.open(name)
  const problems = page.getByRole('dialog', { name: 'Problems' })

  await builder.button('1 warning').and(page.locator('[aria-haspopup]')).click()
  await expect(problems).toContainText('such as A-4471')
  await expect(problems).toContainText('In 2 of 2 recent runs')
  await problems.getByRole('link', { name: 'See an example' }).click()
  await expect(builder.trace.getByRole('treeitem', { selected: true })).toContainText('shippingInfoAgentTool')

  await builder.button('1 warning', builder.card('supportOrchestrator')).click()
  await expect(builder.field('Description')).toBeFocused()
  await audit(page, 'warning at a field')
  await builder.button('Add this to the description', builder.inspector).click()
  await expect(builder.field('Description')).toHaveValue(/every ID and number that the user gave\.$/)
  await expect(builder.canvas).toContainText('No problems')
})
