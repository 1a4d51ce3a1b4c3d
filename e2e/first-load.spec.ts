import { expect, test } from './fixtures/test.ts'

test('the canvas opens with under 400 kB of JavaScript', async ({ page, builder }) => {
  await builder.openExample('support-desk')
  await expect(builder.card('supportOrchestrator')).toBeVisible()
  await expect(page.getByRole('region', { name: 'Copilot' })).toBeVisible()
  await page.waitForLoadState('networkidle')

  const scripts = await page.evaluate<{ name: string; encodedBodySize: number }[]>(
    `performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js')).map((entry) => entry.toJSON())`,
  )
  const sent = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)
  const list = scripts.map(({ name, encodedBodySize }) => `${encodedBodySize} ${new URL(name).pathname}`).join('\n')
  expect(list).toMatch(/^[1-9]\d+ \/assets\/builder-/m)
  expect(sent, `See "Forms and the canvas" in docs/architecture.md. Bytes sent:\n${list}\n`).toBeLessThan(400_000)
})
