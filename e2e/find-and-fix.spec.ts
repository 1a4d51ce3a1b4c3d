import { example } from '../apps/server/src/testing/api-client.ts'
import { delegate, ORCHESTRATOR, RETURNS_TASK, supportDesk, toolResults } from '../apps/server/src/testing/scripts.ts'
import { expect, test } from './fixtures/test.ts'

const TOOL = 'returnsPolicyAgentTool'

test('a specialist that is never called is diagnosed, mended, forked to and kept fixed by a test', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = supportDesk({
    [ORCHESTRATOR]: (request) => {
      const fitting = request.body.tools?.find((tool) => tool.function.description.includes('send an order back'))
      return toolResults(request)[0] ?? (fitting ? delegate([fitting.function.name, RETURNS_TASK]) : 'I do not know.')
    },
  })
  const { agents } = structuredClone(example('support-desk'))
  delete agents.supportOrchestrator.tools[TOOL].description
  await builder.openExample('support-desk', { agents, tests: undefined })
  await builder.send('Can order 20817 go back?')
  await expect(builder.reply('supportOrchestrator')).toHaveText('I do not know.')
  await builder.button('View Trace').click()

  await builder.button('2 warnings').and(page.locator('[aria-haspopup]')).click()
  await page
    .getByRole('dialog', { name: 'Problems' })
    .getByRole('link', { name: /default description/ })
    .click()
  await expect(builder.field('Description')).toBeFocused()
  await builder.field('Description').fill('Call this when someone wants to send an order back.')
  await expect(builder.canvas).toContainText('No problems')

  await builder.trace.getByRole('treeitem', { name: /^Answered/ }).click()
  await builder.button('Fork from here').click()
  await builder.button('Fork').click()
  await expect(page.getByRole('option', { name: /Invoke Agent returnsPolicyAgent/ })).toContainText('New')
  await builder.button('Save as test', builder.dialog).click()
  await builder.button('Save Test').click()
  await builder.button('Open test').click()
  await builder.button('Run test').click()
  const result = page.getByRole('region', { name: 'Latest result' })
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Passed')

  await page.getByRole('link', { name: 'Build', exact: true }).click()
  await builder.canvas.getByRole('button', { name: 'Ask Returns Policy Specialist' }).click()
  await builder.field('Description').clear()
  await page.getByRole('link', { name: 'Tests', exact: true }).click()
  await page.getByRole('list', { name: 'Tests' }).getByRole('link').click()
  await builder.button('Run test').click()
  await expect(result).toContainText('No tool was called. “Ask Returns Policy Specialist” was on offer.')
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Failed')
})
