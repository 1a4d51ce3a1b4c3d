import { QUESTION } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

const { BATON_TEST_MODEL_URL: url = '', BATON_TEST_MODEL: model, BATON_TEST_MODEL_KEY: key = '' } = process.env
const REPLY_MS = 15 * 60_000

test.skip(!url, 'Set BATON_TEST_MODEL_URL to run the support desk on a real model.')
test.use({ hasProvider: false, viewport: { width: 1600, height: 960 } })

test('the support desk asks both specialists on a real model', async ({ page, builder }, testInfo) => {
  test.setTimeout(REPLY_MS + testInfo.timeout)
  await page.goto('/')
  await builder.button('Compatible server').click()
  await builder.field('Base URL').fill(url)
  await page.getByLabel('API Key').fill(key)
  if (model) {
    await builder.field('Default Model').fill(model)
  } else {
    await builder.button('List models').click()
    await page.getByRole('option', { name: /Suggested/ }).click()
  }
  await builder.button('Save provider').click()
  await builder.button('Use the Support desk template').click()
  await builder.button('Create project').click()

  // The most that a user should have to do for a small model.
  await builder.row('supportOrchestrator').click()
  await builder.inspector.getByRole('button', { name: /^Advanced/ }).click()
  await page.getByRole('combobox', { name: 'Tool Use', exact: true }).selectOption('Required')
  await builder.saved()
  await builder.send(QUESTION)
  const failure = page.getByRole('alert').filter({ hasText: 'The run failed' })
  await expect(builder.button('Copy reply').or(failure)).toBeVisible({ timeout: REPLY_MS })

  // Everything is printed before anything is judged, since a poor answer is worth reading too.
  console.log(`Steps:\n${await builder.steps.innerText()}\n`)
  console.log(`Reply:\n${await builder.reply('supportOrchestrator').or(failure).last().innerText()}\n`)
  await builder.button('View Trace').click()
  await builder.trace.press('*')
  for (const agent of ['shippingInfoAgent', 'returnsPolicyAgent']) {
    for (const span of await page.getByRole('treeitem', { name: `Invoke Agent ${agent}` }).all()) {
      await span.click()
      await expect(span).toHaveAttribute('aria-selected', 'true')
      const sections = await builder.detail('Task it was given').or(builder.detail('Answer')).allInnerTexts()
      console.log(`${agent}:\n${sections.join('\n')}\n`)
    }
  }
  const path = testInfo.outputPath('support-desk.png')
  await page.screenshot({ path })
  console.log(`Screenshot: ${path}`)

  await expect(failure).toBeHidden()
  await expect(builder.steps.locator('[data-tool=returnsPolicyAgentTool]').first()).toBeVisible()
  await expect(builder.steps.locator('[data-tool=shippingInfoAgentTool]').first()).toBeVisible()
  const reply = builder.reply('supportOrchestrator')
  await expect(reply).toContainText(/return|send .* back|exchange/i)
  // Only the shipping specialist knows this.
  await expect(reply).toContainText(/3\W+(to )?5 business days/)
  await expect(reply).not.toContainText(/tool_call|<think|"calls"/)
})
