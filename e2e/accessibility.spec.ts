import { engineering } from '../apps/server/src/testing/scripts.ts'
import { audit as auditScreen } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const audit = (page, screen) => auditScreen(page, screen, true)

test.describe('with no provider', () => {
  test.use({ hasProvider: false })

  test('axe finds no serious fault outside the builder', async ({ page, baton, builder }) => {
    await page.goto('/')
    await expect(builder.button('Use the Support desk template')).toBeVisible()
    await audit(page, 'first run')
    await builder.button('Compatible server').click()
    await builder.button('Save provider').click()
    await expect(builder.dialog.getByRole('alert').first()).toBeVisible()
    await audit(page, 'provider form')

    await baton.addScriptedProvider()
    await page.goto('/settings')
    await expect(page.getByRole('list', { name: 'Model providers' })).toBeVisible()
    await audit(page, 'settings')

    await page.goto('/')
    await builder.button('New project').click()
    await builder.field('Project Name').fill('empty')
    await audit(page, 'new project')
    await builder.button('Create project').click()
    await expect(builder.button('Add your first agent')).toBeVisible()
    await audit(page, 'empty project')
    await page.goto('/')
    await expect(builder.button('Actions for empty')).toBeVisible()
    await audit(page, 'project list')
    await page.goto('/nowhere')
    await expect(page.getByRole('main')).toBeVisible()
    await audit(page, 'not found')
  })
})

test('axe finds no serious fault in the canvases and forms', async ({ page, builder }) => {
  const { dialog, inspector } = builder
  const inspecting = (name: string) => expect(inspector.locator('h2 + p')).toContainText(`${name} · `)
  await builder.openExample('support-desk')
  await builder.canvas.getByRole('group', { name: 'Trigger agentChat', exact: true }).click()
  await inspecting('agentChat')
  await audit(page, 'trigger')
  await builder.row('supportOrchestrator').click()
  await expect(builder.button('Add Tool', builder.canvas)).toBeVisible()
  await audit(page, 'agent canvas')
  await inspector.getByTitle('returnsPolicyAgentTool').click()
  await inspecting('returnsPolicyAgentTool')
  await audit(page, 'tool')

  await builder.button('Add Tool', builder.canvas).click()
  await builder.choice('Use Agent').click()
  await audit(page, 'use agent')
  await builder.button('Add Agent', dialog).click()
  await audit(page, 'add agent')
  await builder.choice('Create Agent').click()
  await audit(page, 'create agent')
  await builder.button('Back').click()
  await builder.choice('Pre-built Agents').click()
  await builder.choice('Returns Policy Specialist').click()
  await audit(page, 'configure agent')
  await builder.button('Add Agent', dialog).click()
  await builder.button('Save Tool').waitFor()
  await audit(page, 'tool form')
  await builder.button('Cancel').click()

  await page.getByRole('separator', { name: 'Resize the Inspector' }).press('Home')
  await builder.row('ReturnsPolicyAgent').click()
  await inspecting('ReturnsPolicyAgent')
  await inspector
    .getByText('Response Type', { exact: true })
    .evaluate((title) => title.scrollIntoView({ block: 'center' }))
  await audit(page, 'definition')
  const overflowing = await inspector.evaluate((panel) =>
    [...panel.querySelectorAll('input, select, textarea, button')]
      .filter((control) => control.getBoundingClientRect().right > panel.getBoundingClientRect().right)
      .map((control) => control.outerHTML),
  )
  expect(overflowing, 'controls that stick out of the narrowest Inspector').toEqual([])

  await page.keyboard.press('ControlOrMeta+k')
  await expect(dialog).toBeVisible()
  await audit(page, 'command palette')
})

test('axe finds no serious fault in the chat, the trace and the runs', async ({ page, baton, builder }) => {
  baton.script = engineering()
  await builder.openExample('engineering')
  await builder.send('The orders report is slow.')
  await expect(builder.button('Approve')).toBeVisible()
  await audit(page, 'approval')
  await builder.button('Approve').click()
  await expect(builder.button('Copy reply')).toBeVisible()
  await builder.button('View Trace').click()
  await builder.openSpan('sqlExpert')
  await audit(page, 'trace')
  await page.getByRole('link', { name: 'Runs' }).click()
  await expect(builder.canvas).toBeHidden()
  await expect(builder.trace).toBeVisible()
  await audit(page, 'runs')
  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  await expect(builder.button('Done')).toBeVisible()
  await audit(page, 'live version')
})
