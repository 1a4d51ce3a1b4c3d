import { delegate, toolResults } from '../apps/server/src/testing/scripts.ts'
import { startA2aServer } from '../packages/adapters/src/testing/a2a-server.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a remote agent is attached by its URL, asks a question, and finishes its task on the next message', async ({
  page,
  builder,
  baton,
  expectedErrors,
}) => {
  const billing = await startA2aServer({
    answer: (text, isFollowUp) =>
      isFollowUp
        ? { state: 'COMPLETED', artifacts: [[{ text: `Refunded ${text}` }]] }
        : { state: 'INPUT_REQUIRED', says: 'Which invoice?' },
  })
  await builder.openAgent('desk')
  await builder.addTool('Use Agent')
  await page.getByRole('tab', { name: 'A2A' }).click()
  await builder.button('Connect by URL').click()
  expectedErrors.push(/400.*a2a\.card/)
  await builder.field('Agent URL').fill(`${billing.url}-typo`)
  await builder.button('Read Card').click()
  await expect(builder.dialog.getByRole('alert')).toContainText('There is no A2A agent card at')
  await builder.field('Agent URL').fill(billing.url)
  await builder.field('Agent URL').press('Enter')
  await expect(builder.detail('Agent card')).toContainText(/Billing Agent.*Refunds/)
  await audit(page, 'agent card')
  await builder.button('Continue').click()
  await expect(builder.field('Description')).toHaveValue(/^Billing Agent: Answers questions/)
  await builder.button('Save Tool').click()

  await builder.addTool('Use Agent')
  await page.getByRole('tab', { name: 'A2A' }).click()
  await expect(builder.dialog.getByRole('option', { name: billing.url })).toContainText('Already a tool')
  await audit(page, 'A2A tab')
  await builder.button('Cancel').click()

  baton.script = (request) =>
    toolResults(request)[0] ?? delegate(['billingAgentTool', request.lastMessage.content ?? ''])
  await builder.send('I want my money back')
  await expect(builder.reply('desk')).toContainText('Which invoice?')
  await builder.send('INV-7')
  await expect(builder.reply('desk').last()).toHaveText('Refunded INV-7')
  await builder.steps.last().locator('[data-tool=billingAgentTool]').click()
  await expect(builder.detail('Log')).toContainText(`Task ${billing.received[0]?.taskId}: completed`)
  await billing.close()
})
