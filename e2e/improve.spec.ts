import {
  FAULTS,
  WRITER,
  wordingScript,
  wordingShop,
  writer,
} from '../apps/server/src/analysis/experiments/testing/wording-shop.ts'
import { gate } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('finds better wording, and offers it on the canvas as one undo step', async ({ page, baton, builder }) => {
  const rewrite = gate()
  baton.script = wordingScript({ [WRITER]: (request) => rewrite.opened.then(() => writer(request)) })
  await baton.trpc.projects.create.mutate({ document: wordingShop({ ...FAULTS.vague, ...FAULTS.noId }) })
  await builder.open('shop')
  await page.getByRole('link', { name: 'Tests' }).click()
  await page.getByRole('link', { name: 'Improve' }).click()
  await builder.field('Budget in Model Calls').fill('many')
  await expect(page.getByRole('alert')).toContainText('Give a whole number')
  await builder.field('Budget in Model Calls').fill('300')
  await expect(page.getByRole('form')).toContainText('on all 15 cases, of which 6 are held out')
  await page.keyboard.press('Enter')

  const search = page.getByRole('region', { name: 'Latest search' })
  await expect(search).toContainText('Reading the traces of the cases that fail')
  await expect(search.getByRole('progressbar')).toBeVisible()
  await expect(search.locator('[aria-current=step]')).toContainText('Rewrite and try')
  rewrite.open()
  await expect(search).toContainText('6 of 6 held-out cases pass with the change, and 2 without. That is within noise.')
  await expect(search.getByRole('list', { name: 'What it has tried' }).getByRole('listitem')).toHaveCount(2)
  await audit(page, 'Improve')

  await builder.button('Review on the canvas').click()
  await expect(page.getByRole('region', { name: 'Copilot', exact: true })).toContainText('6 of 6 held-out cases pass')
  await builder.button('Accept').click()
  const agents = async () => JSON.stringify((await baton.draft('shop')).agents)
  await expect.poll(agents).toMatch(/order number.*about a parcel/)
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(agents).not.toMatch(/order number|about a parcel/)
  await page.keyboard.press('ControlOrMeta+Shift+z')
  await page.goBack()
  await expect(search).toContainText('In the draft')
})
