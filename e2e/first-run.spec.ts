import { freePort } from '../apps/server/src/testing/free-port.ts'
import { QUESTION } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

test.use({ hasProvider: false })

test('the provider form explains a dead URL and a wrong key', async ({ page, baton, builder, expectedErrors }) => {
  expectedErrors.push(/Failed to load resource.*providers\.(models|test)/)
  baton.script = ({ headers }) =>
    headers.authorization === 'Bearer right-key' ? 'OK' : { status: 401, body: { error: { message: 'Bad key' } } }
  const alert = builder.dialog.getByRole('alert')
  await page.goto('/')
  await builder.button('Compatible server').click()
  await expect(builder.field('Base URL')).toBeFocused()

  await builder.field('Base URL').fill(`http://127.0.0.1:${await freePort()}/v1`)
  await builder.button('List models').click()
  await expect(alert).toHaveText(/nothing is listening at that address.*check the provider's base URL\.$/)

  await builder.field('Base URL').fill(baton.model.url)
  await page.getByLabel('API Key').fill('pasted…key')
  await builder.button('List models').click()
  await expect(page.getByLabel('API Key')).toHaveAccessibleDescription(/^The API key has a line break or a character/)
  await expect(alert).toHaveCount(1)

  await page.getByLabel('API Key').fill('wrong-key')
  await builder.button('List models').click()
  await page.getByRole('option', { name: 'scripted' }).click()
  await builder.button('Test Connection').click()
  await expect(alert).toHaveText(/refused the API key.*Check the provider's API key\.$/)

  await page.getByLabel('API Key').fill('right-key')
  await builder.button('Test Connection').click()
  await expect(builder.dialog).toContainText('Connected. scripted answered')
  await builder.button('Save provider').click()
  await builder.button('Use the Support desk template').click()
  await builder.button('Create project').click()
  await builder.send('Hello')
  await expect(builder.reply('supportOrchestrator')).toHaveText('OK')
})

test('Dry run tries the wiring with no model, and says that it is simulated', async ({ page, builder }) => {
  await page.goto('/')
  await builder.button('Use Dry run').click()
  await builder.button('Use the Support desk template').click()
  await builder.button('Create project').click()
  await builder.send(QUESTION)
  await expect(builder.button('Copy reply')).toBeVisible()
  await expect(builder.steps).toContainText('Returns Policy Specialist')
  await expect(page.getByText('Simulated', { exact: true })).toBeVisible()
})
