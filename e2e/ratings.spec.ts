import { verdict } from '../apps/server/src/analysis/tests/testing/refund-shop.ts'
import { byRole, calling } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const document = { format: 1, name: 'shop', agents: { desk: { role: 'Desk', memory: {} } } } as const

test('rates an answer down, finds it among the runs, and makes a test that fails', async ({ page, baton, builder }) => {
  baton.script = byRole({
    Desk: 'You have 14 days.',
    'Test Judge': (request) =>
      verdict(request, request.system.includes('It is 30 days') ? 'fail' : 'pass', 'Still 14.'),
  })
  await baton.trpc.projects.create.mutate({ document })
  await builder.open('shop')
  await builder.send('When must I return boots?')
  await builder.button('Bad answer').click()
  await builder.field('Comment on the answer').fill('It is 30 days')
  await audit(page, 'A rated answer')
  // The comment has not been saved before this click.
  await builder.button('Make a test').click()
  await expect(builder.field('Judge')).toHaveValue(/complaint: "It is 30 days"/)
  await builder.button('Run test').click()
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Failed')

  await baton.send('POST', `/api/v1/runs/${(await baton.run('shop', 'Hello')).id}/feedback`, { rating: 'up' })
  await page.getByRole('link', { name: 'Runs', exact: true }).click()
  await expect(page.getByRole('figure', { name: 'Satisfaction' })).toContainText('50% rated up')
  await page.getByRole('combobox', { name: 'Rating' }).selectOption('Rated down')
  const rows = page.getByRole('list', { name: 'Runs' }).getByRole('link')
  await expect(rows).toHaveCount(1)
  await rows.getByRole('img', { name: 'Rated down' }).click()
  await expect(page.getByText('Rated down: It is 30 days')).toBeVisible()
  await expect(builder.button('Make a test')).toBeVisible()
})

test('remembers the builder across chats, until the fact is forgotten', async ({ page, baton, builder }) => {
  baton.script = ({ lastMessage: { content } }) => {
    if (content === 'I wear 42') return calling(['remember', { fact: 'Wears size 42.' }])
    return content.includes('Wears size 42.') ? 'Size 42, as before?' : 'Noted.'
  }
  await builder.openAgent('desk')
  await builder.addTool('Remember the Customer')
  await builder.button('Save Tool').click()
  await builder.send('I wear 42')
  await expect(page.getByText('Noted.', { exact: true })).toBeVisible()
  await builder.button('New Chat').click()
  await builder.send('Boots, please')
  await expect(page.getByText('Size 42, as before?', { exact: true })).toBeVisible()

  await builder.button('Remembered of you').click()
  await expect(builder.button('Forget all')).toBeVisible()
  await audit(page, 'Remembered facts')
  await builder.button('Forget: Wears size 42.').click()
  await expect(page.getByText('Nothing so far.')).toBeVisible()
})
