import { attentiveDesk, reworded } from '../apps/server/src/analysis/experiments/testing/attentive-desk.ts'
import { verdict } from '../apps/server/src/analysis/tests/testing/refund-shop.ts'
import { example } from '../apps/server/src/testing/api-client.ts'
import { SHIPPING } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('compares the draft with the live version, on the tests and from Publish', async ({ page, baton, builder }) => {
  baton.script = (request) => {
    if (!request.system.includes('Comparison Judge')) return attentiveDesk(request)
    const isRight = /\$\d+/.exec(request.lastMessage.content ?? '')?.[0] === '$14'
    return verdict(request, isRight ? 'pass' : 'fail', 'The stronger reply has the right price.')
  }
  await baton.trpc.projects.create.mutate({ document: example('support-desk') })
  await baton.send('POST', '/api/v1/projects/support-desk/publish')
  await baton.run('support-desk', 'How much is shipping?', { draft: false })
  await baton.send('PUT', '/api/v1/projects/support-desk', reworded(SHIPPING))
  await builder.open('support-desk')

  await page.getByRole('link', { name: 'Versions' }).click()
  await page.getByRole('link', { name: 'Compare on the tests' }).click()
  await page.getByLabel('Reuse Unchanged Steps').check()
  await audit(page, 'A new comparison')
  await builder.button('Compare on 3 tests').click()
  await expect(page.getByRole('heading', { name: 'Within noise' })).toBeVisible()
  await expect(page.getByRole('main')).toContainText(
    'Spent: 16 model calls · 4 more were reused · Draft made 4 of its 8 calls',
  )
  await expect(page.getByRole('row', { name: /^Draft/ })).toContainText('67%21–94%')
  await expect(page.getByRole('region', { name: 'Before' })).toContainText('days, $14.99')
  await expect(page.getByRole('region', { name: 'After' })).toContainText('days, $19.99')
  await audit(page, 'A comparison')
  await builder.button('Both traces').click()
  await expect(builder.dialog.getByRole('option').filter({ hasText: 'Reused' })).toHaveCount(1)
  await expect(builder.dialog).not.toContainText('Origin')
  await builder.button('Done').click()
  await page.getByRole('listbox', { name: 'Cases' }).press('ArrowDown')
  await expect(page.getByRole('region', { name: 'Selected case' })).toContainText('Both pass')

  await builder.button('Publish').click()
  await builder.button('Replay 1 recent conversation').click()
  await expect(builder.dialog).toContainText('Of 1 conversation, 0 got better and 1 got worse.')
  await page.getByRole('link', { name: 'See them side by side' }).click()
  await expect(page.getByRole('region', { name: 'Selected case' })).toContainText('has the right price')
})
