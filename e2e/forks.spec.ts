import { ORCHESTRATOR, SHIPPING, supportDesk } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { QUESTION } from './fixtures/builder.ts'
import { expect, test } from './fixtures/test.ts'

test('one specialist is forked with another task, and the runs show side by side', async ({ page, builder, baton }) => {
  baton.script = supportDesk({
    [SHIPPING]: ({ lastMessage }) =>
      lastMessage.content.includes('express') ? '1-2 business days.' : '3-5 business days.',
  })
  await builder.openExample('support-desk')
  await builder.send(QUESTION)
  await expect(builder.reply('supportOrchestrator')).toContainText('3-5 business days')
  await builder.button('View Trace').click()
  await builder.openSpan('shippingInfoAgent')
  await builder.button('Fork from here').click()
  await page.getByRole('radio', { name: 'Another task' }).click()
  await builder.field('Task').fill('How long does an express replacement for order 20817 take to arrive?')
  await expect(builder.dialog).toContainText('It reuses 2 model calls at no cost.')
  await expect(builder.dialog).toContainText('No tool with side effects can run.')
  await audit(page, 'fork')
  baton.model.requests.length = 0
  await builder.button('Fork').dblclick()

  const answer = builder.dialog.getByRole('region', { name: 'Answer' })
  await expect(answer.getByRole('insertion')).toHaveText(['1', '2'])
  await expect(answer.getByRole('deletion')).toHaveText(['3', '5'])
  await expect(page.getByRole('option', { name: /Invoke Agent returnsPolicyAgent/ })).toContainText('Reused')
  await page.getByRole('option', { name: /Invoke Agent shippingInfoAgent/ }).click()
  await expect(builder.dialog.getByRole('region', { name: 'Task' })).toContainText('express')
  expect([
    baton.requestsOf(SHIPPING).length,
    baton.requestsOf(ORCHESTRATOR).length,
    baton.model.requests.length,
  ]).toEqual([1, 1, 2])
  await audit(page, 'comparison')

  await builder.button('Done').click()
  await expect(builder.reply('supportOrchestrator')).toContainText('1-2 business days')
})
