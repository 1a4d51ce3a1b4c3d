import { readdirSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { storeFiles } from '../apps/server/src/testing/knowledge-client.ts'
import { callingOnce } from '../apps/server/src/testing/scripts.ts'
import { parseProject } from '../packages/spec/src/index.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const code = 'export default () => 1'
const tool = (settings = {}) => ({ kind: 'custom', code, description: 'Call this to look it up.', ...settings })
const asks = (agent: string) => ({ kind: 'agent', agent, description: `Call this for ${agent}.` })
const amount = { type: 'object', properties: { amount: { type: 'number' } } }

const SHOP = {
  format: 1,
  name: 'shop',
  knowledge: { helpCentre: {} },
  agents: {
    desk: { role: 'Front Desk', memory: {}, tools: { askReturns: asks('returns'), askShipping: asks('shipping') } },
    returns: {
      role: 'Returns',
      tools: { refund: tool({ parameters: amount, approval: { when: 'args.amount > 50' } }) },
    },
    shipping: { role: 'Shipping' },
  },
  layout: { agents: { desk: { x: 0, y: 100 }, returns: { x: 400, y: 0 }, shipping: { x: 400, y: 240 } } },
}

async function boxOf(locator: Locator) {
  const box = await locator.boundingBox()
  if (!box) throw new Error(`${locator} is not on screen.`)
  return { ...box, right: box.x + box.width, bottom: box.y + box.height }
}

/** Leaves the button down. */
async function drag(page: Page, [x, y]: number[], [toX, toY]: number[], button: 'left' | 'middle' = 'left') {
  await page.mouse.move(x ?? 0, y ?? 0)
  await page.mouse.down({ button })
  await page.mouse.move(toX ?? 0, toY ?? 0, { steps: 8 })
}

/** Expects every card inside the canvas, and every title at least 11 px high on screen. */
async function expectReadable(canvas: Locator, cards: number) {
  await expect.poll(() => canvas.locator('[data-title]:visible').count()).toBeGreaterThanOrEqual(cards)
  const faults = () =>
    canvas.evaluate((area) => {
      const view = area.getBoundingClientRect()
      return [...area.querySelectorAll('[data-title]')].flatMap((title) => {
        const card = title.closest('.react-flow__node')
        const box = card.getBoundingClientRect()
        const size =
          (Number.parseFloat(area.ownerDocument.defaultView.getComputedStyle(title).fontSize) * box.width) /
          card.offsetWidth
        const isInside =
          box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom
        return isInside && size >= 11 ? [] : `${title.textContent}: ${size} px`
      })
    })
  await expect.poll(faults).toEqual([])
}

test('every template, and an agent with 8 or 15 tools, opens readable', async ({ page, baton, builder }) => {
  for (const file of readdirSync('examples').filter((name) => name.endsWith('.yaml'))) {
    await builder.openExample(file.replace('.yaml', ''))
    await expectReadable(builder.canvas, 1)
  }
  await builder.open('support-desk')
  for (const zoom of ['80%', '64%', '51%', '41%']) {
    await builder.button('Zoom out').click()
    await expect(builder.button(zoom)).toBeVisible()
    await expectReadable(builder.canvas, 3)
  }
  const toolsOf = (length: number) => Object.fromEntries(Array.from({ length }, (_, index) => [`job${index}`, tool()]))
  const agents = { few: { tools: toolsOf(8) }, many: { tools: toolsOf(15) } }
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'busy', agents } })
  await builder.open('busy')
  await builder.button('+10 more', builder.card('many')).click()
  await expectReadable(builder.canvas, 16)
  await builder.row('few').click()
  await expect(page.getByRole('group', { name: 'Tool job8' })).toBeHidden()
  await expectReadable(builder.canvas, 9)
})

test('cards, rows and edges are selected, renamed, copied and deleted', async ({ page, baton, builder, context }) => {
  const { canvas, inspector } = builder
  const { keyboard, mouse } = page
  await context.grantPermissions(['clipboard-read'])
  await baton.trpc.projects.create.mutate({ document: SHOP })
  await builder.open('shop')
  const title = builder.card('shipping').getByText('Shipping', { exact: true })

  await test.step('a double click on a title renames, though its first click opens the form over the card', async () => {
    const { x, y } = await boxOf(title)
    await mouse.click(x + 9, y + 9)
    await expect(inspector).toBeVisible()
    await mouse.down({ clickCount: 2 })
    await mouse.up({ clickCount: 2 })
    await keyboard.press('Backspace')
    await keyboard.type('Parcels')
    await keyboard.press('Enter')
    await expect(builder.field('Role', inspector)).toHaveValue('Parcels')
    await expect(builder.card('shipping')).toBeFocused()
  })

  await test.step("nor does Backspace delete after a double click on the form's title", async () => {
    await inspector.getByRole('heading', { name: 'Parcels' }).dblclick()
    await keyboard.press('Backspace')
    await expect(builder.card('shipping')).toBeVisible()
  })

  await test.step('a box drawn after a click into the form selects cards, and Ctrl C copies those', async () => {
    await builder.field('Role', inspector).dblclick()
    const [from, to] = [await boxOf(builder.card('returns')), await boxOf(builder.card('shipping'))]
    await keyboard.down('Shift')
    await drag(page, [from.x + 30, from.y - 40], [to.x + 60, to.y + 20])
    await mouse.up()
    await keyboard.up('Shift')
    await expect(canvas.getByRole('group', { name: 'Selection' })).toContainText('2 selected')
    await keyboard.press('ControlOrMeta+c')
    const copied = parseProject(await page.evaluate('navigator.clipboard.readText()')).project
    expect(Object.keys(copied.agents ?? {})).toEqual(['returns', 'shipping'])
    await builder.card('returns').click({ button: 'right' })
    await expect(page.getByRole('menuitem')).toHaveText([/^Zoom to selection/, /^Copy/, /^Duplicate/, /^Delete/])
    await audit(page, 'the canvas with a menu', true)
    await keyboard.press('Escape')
    await expect(canvas.locator(':focus')).toBeVisible()
  })

  await test.step('a row selects its tool, and Escape nothing', async () => {
    await builder.card('returns').getByRole('button', { name: 'Refund approval over 50' }).click()
    await expect(builder.field('Tool Name', inspector)).toHaveValue('refund')
    await keyboard.press('Escape')
    await expect(inspector).toBeHidden()
    await builder.card('desk').click()
    await expect(inspector).toBeVisible()
    await keyboard.press('Escape')
    await expect(inspector).toBeHidden()
    await expect(canvas.locator('.selected')).toHaveCount(0)
  })

  await test.step("a click on an edge's line selects its tool, which Delete removes", async () => {
    await expect(builder.button('100%')).toBeVisible()
    const { x, y, height } = await boxOf(builder.card('shipping'))
    await mouse.click(x - 14, y + height / 2)
    await expect(builder.field('Tool Name', inspector)).toHaveValue('askShipping')
    await keyboard.press('Delete')
    await expect(builder.button('Ask shipping', canvas)).toBeHidden()
    await builder.saved()
    const { agents } = await baton.draft('shop')
    expect([Object.keys(agents.desk.tools), agents.shipping]).toEqual([['askReturns'], { role: 'Parcels' }])
  })

  await test.step('the keyboard folds a branch, which the tree unfolds', async () => {
    await builder.card('desk').press('Shift+F10')
    await page.getByRole('menuitem', { name: 'Fold branch' }).press('Enter')
    await expect(builder.card('returns')).toBeHidden()
    await page.reload()
    await builder.button('1 hidden agent', canvas).click()
    await builder.card('desk').hover()
    await builder.button('Fold branch', builder.card('desk')).click()
    await builder.row('returns').click()
    await builder.button('Overview', canvas).click()
    await expect(builder.button('Ask returns', canvas)).toBeVisible()
    await builder.card('desk').press('Enter')
    await keyboard.press('Enter')
    await expect(canvas.getByRole('heading', { name: 'Front Desk' })).toBeVisible()
  })
})

test('the canvas pans, cards snap and are copied by a drag, and notes are written', async ({
  page,
  baton,
  builder,
}) => {
  const { keyboard, mouse } = page
  await baton.trpc.projects.create.mutate({ document: SHOP })
  await builder.open('shop')
  const desk = builder.card('desk')
  const note = builder.canvas.getByRole('group', { name: 'Note' })
  const stored = async () => {
    await builder.saved()
    return baton.draft('shop')
  }

  await test.step('N, as the first key, starts a note', async () => {
    await expect(desk).toBeVisible()
    await keyboard.type('nAsk Finance first')
    await keyboard.press('Escape')
    expect(Object.values((await stored()).notes)).toEqual([{ text: 'Ask Finance first' }])
    await note.click()
    await keyboard.press('Delete')
    await expect(note).toBeHidden()
    await keyboard.press('ControlOrMeta+z')
    await note.dblclick()
    await builder.field('Note').fill('')
    await keyboard.press('Escape')
    await expect(note).toBeHidden()
  })

  await test.step('scrolling, Space and the middle button pan, also over a card', async () => {
    const { x, y } = await boxOf(desk)
    const expectAt = (top: number) => expect.poll(async () => (await boxOf(desk)).y).toBeCloseTo(top, 0)
    await mouse.move(x + 20, y + 60)
    await mouse.wheel(0, 40)
    await expectAt(y - 40)
    await keyboard.down('Space')
    await drag(page, [x + 20, y], [x + 20, y - 60])
    await mouse.up()
    await keyboard.up('Space')
    await expectAt(y - 100)
    await drag(page, [x, y + 200], [x, y + 260], 'middle')
    await mouse.up({ button: 'middle' })
    await expectAt(y - 40)
    await keyboard.press('-')
    await expect(builder.button('80%')).toBeVisible()
    await keyboard.press('Shift+Digit0')
    await expect(builder.button('100%')).toBeVisible()
  })

  await test.step('a card snaps level with another, and Alt drops a copy', async () => {
    const { x, y } = await boxOf(desk)
    await drag(page, [x + 20, y + 20], [x + 20, y + 28])
    await mouse.move(x + 20, y + 20 + 140 + 7)
    await expect(builder.canvas.locator('[data-guides]')).toBeAttached()
    await mouse.up()
    expect((await stored()).layout.agents.desk).toEqual({ x: 0, y: 240 })

    const shipping = await boxOf(builder.card('shipping'))
    await keyboard.down('Alt')
    await drag(page, [shipping.x + 20, shipping.y + 20], [shipping.x + 20, shipping.y + 28])
    await mouse.move(shipping.x + 22, shipping.y + 174)
    await mouse.up()
    await keyboard.up('Alt')
    await expect(builder.card('shipping2')).toBeVisible()
    expect((await stored()).layout.agents).toMatchObject({
      shipping: { x: 400, y: 240 },
      shipping2: { x: 400, y: 390 },
    })
    await keyboard.press('ControlOrMeta+z')
    await expect(builder.card('shipping2')).toBeHidden()
  })

  await test.step("a tool's row lights up while its call waits", async () => {
    baton.script = callingOnce(['refund', { amount: 80 }])
    await builder.card('returns').getByText('Returns', { exact: true }).click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'Chat with this agent' }).click()
    await builder.send('A refund, please')
    await expect(builder.canvas.getByRole('button', { name: /^Refund/ })).toHaveAttribute('data-activity', 'waiting')
  })

  await test.step('a knowledge base is dragged from the tree onto a card', async () => {
    await builder.canvas.press('Shift+Digit1')
    const [row, area] = [await boxOf(builder.row('helpCentre')), await boxOf(builder.canvas)]
    await drag(page, [row.x + 40, row.y + 10], [area.x + 60, area.y + 100])
    await expect(builder.canvas.getByText('Drop Help centre on the agent that should use it.')).toBeVisible()
    const { x, y } = await boxOf(desk)
    await mouse.move(x + 40, y + 30, { steps: 3 })
    await expect(builder.canvas.getByText('Give Help centre to Front Desk')).toBeVisible()
    await mouse.up()
    await expect(builder.dialog).toBeVisible()
  })
})

test('from afar a large team is one picture, in which cards can still be reached', async ({ page, baton, builder }) => {
  const agents = Object.fromEntries(Array.from({ length: 225 }, (_, index) => [`agent${index}`, {}]))
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'crowd', agents } })
  await builder.open('crowd')
  await builder.button('Fit').click()
  await expect(builder.canvas.getByRole('img', { name: 'The whole team from afar' })).toBeVisible()
  await expect(builder.canvas.locator('.react-flow__node')).toHaveCount(0)
  const { x, y, width, height, right, bottom } = await boxOf(builder.canvas)
  await page.mouse.move(x + width / 2, y + height / 2)
  await expect(builder.card('agent112')).toBeVisible()
  await drag(page, [x + 45, y + 80], [right - 45, bottom - 80])
  await page.mouse.up()
  await expect(builder.canvas.getByRole('group', { name: 'Selection' })).toContainText(/^\d{3} selected/)
})

test('a viewer reads notes, menus and the list of files, and is offered no edit', async ({ page, baton, builder }) => {
  const files = Object.fromEntries([...'abcdefghi'].map((name) => [`${name}.txt`, name]))
  const knowledge = { help: { files: await storeFiles(baton, files) } }
  const document = { ...SHOP, knowledge, notes: { hint: { text: 'Ask Finance first' } } }
  const { id } = await baton.trpc.projects.create.mutate({ document })
  const user = { id: 'viewer', name: 'Viewer', email: 'viewer@example.com', isAdmin: false, roles: { [id]: 'viewer' } }
  await page.route('**/session.get*', (route) => route.fulfill({ json: { result: { data: { user } } } }))
  await builder.open('shop')
  await builder.canvas.getByText('Ask Finance first').dblclick()
  await expect(page.getByText("Only this project's builders can change it.")).toBeVisible()
  await expect(builder.canvas.getByRole('textbox')).toBeHidden()
  await expect(builder.button('Add Note')).toBeHidden()
  await builder.card('desk').click({ button: 'right' })
  await expect(page.getByRole('menuitem')).toHaveText([/^Show details/, /^Open its/, /^Chat with/, /^Fold/, /^Copy/])
  await page.keyboard.press('Escape')
  await builder.row('help').click()
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveCount(9)
  await expect(builder.inspector.getByRole('button', { name: /^(Upload Files|Actions for|Search$)/ })).toHaveCount(0)
})
