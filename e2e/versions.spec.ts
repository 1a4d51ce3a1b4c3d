import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('Publish shows what changed, and a version is compared and rolled back', async ({ page, baton, builder }) => {
  baton.script = ({ system }) => (system.includes('rhyme') ? 'In rhyme.' : 'In prose.')
  const live = async () => (await baton.run('support-desk', 'Hi', { draft: false })).output
  await builder.openExample('support-desk')
  await baton.send('POST', '/api/v1/projects/support-desk/publish')
  await page.reload()
  await builder.card('supportOrchestrator').click()
  await builder.field('Instructions').press('ControlOrMeta+End')
  await page.keyboard.type('Answer in rhyme.')

  await builder.button('Publish').click()
  await expect(builder.dialog.getByRole('region', { name: 'Changes' })).toContainText(
    /supportOrchestrator.*Instructions.*Answer in rhyme/s,
  )
  await page.getByRole('switch', { name: 'Require Passing Tests' }).check()
  await expect(builder.button('Publish', builder.dialog)).toBeDisabled()
  await audit(page, 'publish')
  await page.getByRole('switch', { name: 'Require Passing Tests' }).uncheck()
  await builder.button('Show on canvas').click()
  await expect(builder.card('supportOrchestrator')).toContainText('changed')
  await expect(builder.card('shippingInfoAgent')).not.toContainText('changed')
  expect(await live()).toBe('In prose.')

  await builder.button('Publish').click()
  await builder.field('Note').fill('More fun')
  await builder.button('Publish', builder.dialog).click()
  await expect(page.getByRole('dialog', { name: /live/i })).toBeVisible()
  await page.keyboard.press('Escape')
  expect(await live()).toBe('In rhyme.')
  await page.getByRole('link', { name: 'Versions' }).click()
  await expect(page.getByRole('button', { name: /v2 Live More fun/ })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Changes' })).toContainText('Answer in rhyme')
  await audit(page, 'versions')
  await builder.button('Roll back to v1').click()
  await expect(builder.button('Live: v1 · unpublished changes')).toBeVisible()
  expect(await live()).toBe('In prose.')
})
