import type { Page } from '@playwright/test'
import { example } from '../apps/server/src/testing/api-client.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test.use({ permissions: ['clipboard-read', 'clipboard-write'] })

const ON_DEMAND = /\/assets\/(?!index-|builder-|rolldown-runtime-)[^/]+\.js$/

/** Holds back the matching requests until the returned function is called. */
async function holdBack(page: Page, url: RegExp): Promise<() => void> {
  let release = () => {}
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  await page.route(url, (route) => released.then(() => route.continue()))
  return release
}

const clipboard = (page: Page) => page.evaluate('navigator.clipboard.readText()')

test('keys that are pressed before their code has loaded all count, in their order', async ({
  page,
  baton,
  builder,
}) => {
  const document = { format: 1, name: 'shop', agents: { clerk: {}, packer: {} } }
  await baton.trpc.projects.create.mutate({ document })
  const release = await holdBack(page, ON_DEMAND)
  await page.goto('/projects/shop?select=agents.clerk')
  await expect(builder.card('clerk')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+c')
  expect(await clipboard(page)).toContain('"clerk"')
  for (const key of ['Delete', 'ControlOrMeta+z', 'ControlOrMeta+v', 'ControlOrMeta+a', 'ControlOrMeta+d', 'Delete'])
    await page.keyboard.press(key)
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('add agx')
  await page.keyboard.press('Backspace')
  await expect(page.getByText('Loading the commands')).toBeVisible()
  release()

  await expect(page.getByRole('option', { name: 'Add Agent' })).toBeVisible()
  await page.keyboard.type('ent')
  await expect(page.getByRole('combobox', { name: 'Command palette' })).toHaveValue('add agent')
  await expect
    .poll(async () => Object.keys((await baton.draft('shop')).agents))
    .toEqual(['clerk2', 'clerk3', 'packer2'])
})

/** Opens the support desk with the builder's script held back. Returns the function that lets it through. */
async function openBlank(page: Page) {
  const release = await holdBack(page, /\/assets\/builder-[^/]+\.js$/)
  const isRequested = page.waitForRequest(/\/assets\/builder-/)
  await page.goto('/projects/support-desk', { waitUntil: 'commit' })
  await isRequested
  await page.waitForFunction('document.body')
  return release
}

test('a command that is typed while the page is still blank is run', async ({ page, baton }) => {
  await baton.trpc.projects.create.mutate({ document: example('support-desk') })
  const release = await openBlank(page)
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('shortcuts\n')
  release()

  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  await expect(sheet).toContainText('Duplicate')
  await audit(page, 'shortcuts')
  await page.keyboard.press('Escape')
  await expect(sheet).toBeHidden()
  await page.keyboard.press('?')
  await expect(sheet).toBeVisible()
})

test("a panel's key and ? count while the page is still blank", async ({ page, baton, builder }) => {
  await baton.trpc.projects.create.mutate({ document: example('support-desk') })
  const release = await openBlank(page)
  await page.keyboard.press('ControlOrMeta+j')
  await page.keyboard.press('?')
  release()
  await expect(builder.dialog.getByText('Open its menu')).toBeInViewport()
  await page.keyboard.press('Escape')
  await expect(builder.button('Show Agent Chat')).toBeVisible()
})

test('the search finds a tool, a group of copies has no form, and Delete leaves the focus on the canvas', async ({
  page: { keyboard },
  builder,
}) => {
  await builder.openExample('billing')
  await keyboard.press('ControlOrMeta+k')
  await keyboard.type('find duplicate')
  await expect(builder.dialog.getByRole('option')).toHaveText(/^Find duplicate charges.*Billing Specialist$/)
  await keyboard.press('Enter')
  await expect(builder.field('Tool Name')).toHaveValue('findDuplicateCharges')

  await builder.button('Overview', builder.canvas).click()
  await builder.card('router').press('ControlOrMeta+a')
  await keyboard.press('ControlOrMeta+d')
  await expect(builder.row('router2')).toBeVisible()
  await expect(builder.inspector).toBeHidden()
  await builder.card('router2').press('Delete')
  await expect(builder.row('router2')).toBeHidden()
  await expect(builder.canvas).toBeFocused()
})

test('cards are copied in spite of selected text, and an orchestrator takes its team to another project', async ({
  page,
  baton,
  builder,
}) => {
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'other' } })
  const tools = { search: { kind: 'knowledge', knowledge: 'helpCentre' } }
  await baton.trpc.projects.create.mutate({
    document: {
      format: 1,
      name: 'shop',
      agents: {
        lead: { tools: { ask: { kind: 'agent', agent: 'returns' } } },
        returns: { role: 'Returns Specialist', tools },
      },
      knowledge: { helpCentre: { files: { 'faq.md': { sha256: 'a'.repeat(64) } } } },
    },
  })
  await page.goto('/projects/shop?select=agents.lead')
  await builder.field('Role').click()
  await builder.canvas.focus()
  await page.evaluate('getSelection().selectAllChildren(document.querySelector("header"))')
  await page.keyboard.press('ControlOrMeta+c')
  await expect(page.getByText('Copied Lead.')).toBeVisible()

  await builder.open('other')
  await expect(builder.tree).toContainText('Your agents will be listed here')
  await page.keyboard.press('ControlOrMeta+v')
  await expect(page.getByText('Returns Specialist and Help centre came along')).toBeVisible()
  await expect(page.getByText('1 file of Help centre did not come along.')).toBeVisible()
  await page.keyboard.press('ControlOrMeta+d')
  await expect.poll(async () => Object.keys((await baton.draft('other')).agents ?? {})).toContain('lead2')

  const notes = builder.canvas.getByRole('group', { name: 'Note' })
  await page.keyboard.press('n')
  await notes.getByRole('textbox').fill('Ask first.')
  await builder.canvas.focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+x')
  await expect(notes).toHaveCount(0)
  await page.keyboard.press('ControlOrMeta+v')
  await expect(notes).toContainText('Ask first.')
})

test('the tree names things in words, adds by a drag, and has a menu on each row', async ({ page, baton, builder }) => {
  await baton.trpc.projects.create.mutate({
    document: {
      format: 1,
      name: 'shop',
      agents: { east: { role: 'Clerk' }, west: { role: 'Clerk' } },
      knowledge: { helpCentre: {} },
    },
  })
  await builder.open('shop')
  const rows = builder.tree.locator('[data-name]')
  await expect(rows).toHaveText(['Clerk east', 'Clerk west', 'Help centre'])
  await expect(builder.tree.getByRole('heading')).toHaveText(['Agents', 'Knowledge'])

  await builder.button('Add', builder.tree).click()
  await audit(page, 'add menu')
  await page.getByRole('menuitem', { name: /^Trigger/ }).dragTo(builder.canvas, { targetPosition: { x: 300, y: 620 } })
  await expect(builder.dialog).toContainText('Add Trigger')
  await page.keyboard.press('Escape')
  await expect(builder.dialog).toBeHidden()

  const choose = (name: string) => page.getByRole('menuitem', { name }).press('Enter')
  await rows.last().press('Shift+F10')
  await choose('Duplicate')
  await expect(rows).toHaveCount(4)
  await expect(rows.nth(2)).toBeFocused()
  await rows.first().click({ button: 'right' })
  await choose('Delete')
  await expect(rows).toHaveText(['Clerk', 'Help centre', 'Help centre 2'])

  await rows.last().press('Shift+F10')
  await choose('Give to agent…')
  await expect(page.getByRole('option')).toHaveText([/Clerk/])
  await page.keyboard.type('west\n')
  await expect(page.getByRole('dialog', { name: /Tool/ })).toBeVisible()
})
