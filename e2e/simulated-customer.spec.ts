import { refundScript, refundShop } from '../apps/server/src/analysis/tests/testing/refund-shop.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a model plays the customer, and a call is held to its arguments', async ({ page, baton, builder }) => {
  baton.script = refundScript({
    'Simulated Customer': ({ system, body }) =>
      body.messages.length > 2 ? '[DONE]' : `Please refund ${/get (\d+) back/i.exec(system)?.[1]}`,
  })
  await baton.trpc.projects.create.mutate({ document: refundShop() })
  await page.goto('/projects/shop/tests')
  await builder.button('Write a test').click()
  await builder.button('Give it a fixed result').click()
  await builder.button('Add Simulated Customer').click()
  await builder.button('Remove turn 1').click()
  await expect(page.getByText('Write what the customer wants.')).toBeVisible()
  await builder.field('Goal').fill('Get 500 back')
  await page.getByRole('combobox', { name: 'Add to Calls' }).selectOption('refund')
  await builder.button('Expect arguments').click()
  await builder.field('Amount').fill('50')
  await builder.button('Run test').click()

  const result = page.getByRole('region', { name: 'Latest result' })
  await expect(result).toContainText('customer played by scripted')
  await expect(result.getByRole('list', { name: 'Expectations of the whole conversation' })).toContainText(
    'Expected a call of “Refund” with {"amount":50}Clerk called it with {"amount":500}.',
  )
  await audit(page, 'A simulated customer')
  await builder.field('Amount').fill('500')
  await builder.button('Run test').click()
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Passed')
  expect(Object.values((await baton.draft('shop')).tests ?? {})).toEqual([
    {
      agent: 'desk',
      results: { refund: 'Done.' },
      goal: 'Get 500 back',
      sideEffects: 'made-up',
      expect: { calls: [{ tool: 'refund', arguments: { amount: 500 } }] },
    },
  ])
})
