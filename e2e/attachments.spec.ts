import { readFile } from 'node:fs/promises'
import type { Locator, Page } from '@playwright/test'
import sharp from 'sharp'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const MB = 1024 ** 2
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>'

const photo = (width: number, height: number) =>
  sharp({ create: { width, height, channels: 3, background: '#3a6ea5' } })
    .jpeg()
    .toBuffer()

const textFile = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) })

const delegation = (agent: string) => ({ kind: 'agent', agent, description: `Asks about ${agent}.` })

const SHOP = {
  agents: {
    desk: {
      role: 'Desk',
      memory: { turns: 20 },
      tools: {
        askReturns: delegation('returns'),
        askShipping: delegation('shipping'),
        createFile: { kind: 'function', function: 'createFile' },
      },
    },
    returns: {
      role: 'Returns',
      tools: {
        refund: {
          kind: 'custom',
          description: 'Pays an order back',
          code: "export default () => 'Paid'",
          approval: true,
        },
      },
    },
    shipping: { role: 'Shipping' },
  },
  triggers: {
    chat: { kind: 'chat', agent: 'desk', access: 'public', allowAttachments: true },
    plain: { kind: 'chat', agent: 'shipping', access: 'public' },
  },
}

const call = (name: string, args: object = {}) => ({ name, arguments: args })

/** The desk gives the photo to one of its specialists, and ends with a report. */
function script({ system, lastMessage: { role, content } }) {
  if (system.includes('role: Shipping')) return 'Three days.'
  if (system.includes('role: Returns')) return role === 'tool' ? 'Refunded.' : { toolCalls: [call('refund')] }
  if (role === 'user') {
    if (!content.includes('jacket')) return 'Got it.'
    const files = ['torn-seam.jpg']
    return { toolCalls: [call('askReturns', { task: 'Refund?', files }), call('askShipping', { task: 'When?' })] }
  }
  if (content.includes('report.csv')) return 'Here is your receipt.'
  return { toolCalls: [call('createFile', { name: 'report.csv', content: 'order,refund\n20817,80' })] }
}

async function choose(page: Page, button: string, files: Parameters<Locator['setInputFiles']>[0]): Promise<void> {
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: button }).click()
  await (await choosing).setFiles(files)
}

/** Whether the browser would go on to paste the text. */
const transfer = (target: Locator, type: 'drop' | 'paste', files: Record<string, string>, text = '') =>
  target.evaluate(
    (element, { type, files, text }) => {
      const data = new DataTransfer()
      for (const [name, content] of Object.entries(files)) data.items.add(new File([content], name))
      if (text) data.setData('text/plain', text)
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      return element.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init))
    },
    { type, files, text },
  )

async function download(page: Page, link: Locator): Promise<[name: string, content: string]> {
  const downloading = page.waitForEvent('download')
  await link.click()
  const file = await downloading
  return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')]
}

const expectPicture = (scope: Locator, width: number) =>
  expect(scope.getByRole('button', { name: /^Enlarge torn-seam/ }).locator('img')).toHaveJSProperty(
    'naturalWidth',
    width,
  )

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

  test("a customer's photo reaches one specialist and the approver, and a report comes back", async ({
    page,
    baton,
  }) => {
    baton.script = script
    const name = await baton.createProject(SHOP)
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    const log = page.getByRole('log')
    await page.goto(`/p/${name}/shipping`)
    await expect(log).toBeVisible()
    await expect(page.getByRole('button', { name: /Attach|photo/ })).toHaveCount(0)

    await page.goto(`/p/${name}/desk`)
    // Bytes after a JPEG's end make it as large as a good camera's.
    const buffer = Buffer.concat([await photo(4096, 1024), Buffer.alloc(10 * MB)])
    await choose(page, 'Take a photo', { name: 'torn-seam.jpg', mimeType: 'image/jpeg', buffer })
    await expect(page.getByRole('list', { name: 'Files to send' })).toContainText('torn-seam.jpg Scaled down')
    await transfer(log, 'drop', { 'logo.svg': SVG })
    await page.getByRole('textbox', { name: 'Message' }).fill('My jacket came like this.')
    await page.getByRole('button', { name: 'Send' }).tap()
    await expect(log).toContainText('Waiting for approval')
    await expectPicture(log, 3072)

    const inbox = await page.context().newPage()
    await inbox.goto('/approvals')
    await inbox.getByRole('link', { name: /refund/i }).tap()
    const card = inbox.getByRole('group', { name: 'Approval required for refund' })
    await expectPicture(card, 3072)
    await expect(card).not.toContainText('logo.svg')
    await expect(inbox.getByRole('region', { name: 'Conversation so far' })).toContainText('logo.svg')
    await audit(inbox, 'approval with a photo')
    await card.getByRole('button', { name: 'Approve' }).tap()
    await expect(log).toContainText('Here is your receipt.')
    await inbox.close()
    const seenBy = (role: string) => baton.requestsOf(role).map(({ images, fileNames }) => [images.length, fileNames])
    expect(seenBy('Returns')[0]).toEqual([1, ['torn-seam.jpg']])
    expect(seenBy('Shipping')).toEqual([[0, []]])

    await page.reload()
    await expectPicture(log, 3072)
    const [fileName, report] = await download(page, log.getByRole('button', { name: /^Download report/ }))
    expect([fileName, report]).toEqual(['report.csv', expect.stringContaining('20817,80')])
    expect(await download(page, log.getByRole('button', { name: /^Download logo/ }))).toEqual(['logo.svg', SVG])
    await audit(page, 'hosted chat with files')
    await log.getByRole('button', { name: /^Enlarge/ }).tap()
    await expect(page.getByRole('dialog', { name: 'torn-seam.jpg' })).toBeVisible()
  })
})

test('a caller who approves sees those of its files that the call names', async ({ page, baton }) => {
  baton.script = ({ lastMessage: { content } }) =>
    content.includes('Refund') ? { toolCalls: [call('refund', { proof: 'torn-seam (2).jpg' })] } : 'Got it.'
  const refund = {
    ...SHOP.agents.returns.tools.refund,
    parameters: { type: 'object', properties: { proof: { type: 'string', format: 'binary' } } },
  }
  const name = await baton.createProject({
    agents: { desk: { memory: { turns: 5 }, tools: { refund } } },
    triggers: { chat: { ...SHOP.triggers.chat, approvers: 'caller' } },
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  await page.goto(`/p/${name}/desk`)
  const picture = { name: 'torn-seam.jpg', mimeType: 'image/jpeg', buffer: await photo(640, 480) }
  await choose(page, 'Attach files', { ...picture, buffer: await photo(320, 240) })
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(page.getByRole('log')).toContainText('Got it.')
  await choose(page, 'Attach files', [picture, textFile('other.txt', 'No')])
  await page.getByRole('textbox', { name: 'Message' }).fill('Refund it.')
  await page.getByRole('button', { name: 'Send' }).click()
  const card = page.getByRole('region', { name: 'Refund' })
  await expectPicture(card, 640)
  await expect(card).not.toContainText('other.txt')
})

test('Agent Chat takes files by button, paste and drop, and loses none', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED.*attachments/)
  baton.script = script
  await builder.open(await baton.createProject(SHOP))
  const { chat } = builder
  const box = builder.field('Message')
  const toSend = chat.getByRole('list', { name: 'Files to send' }).getByRole('listitem')
  await box.fill('My jacket came like this.')
  await choose(page, 'Attach files', [
    { name: 'torn-seam.jpg', mimeType: 'image/jpeg', buffer: await photo(640, 480) },
    textFile('blank.txt', ''),
  ])
  await expect(chat.getByRole('alert')).toHaveText('blank.txt is empty.')
  expect(await transfer(box, 'paste', { 'image.png': 'A picture of cells' }, 'Two\tcells')).toBe(true)
  expect(await transfer(box, 'paste', { 'wrong.txt': 'No' })).toBe(false)
  await builder.button('Remove wrong.txt').click()
  await expect(box).toBeFocused()
  await expect(chat.getByRole('progressbar')).toHaveCount(0)
  await page.reload()
  await expect(toSend).toHaveText([/^torn-seam.jpg/])

  // An upload fails, and Send tries it again and waits for it.
  const longName = `${'حساب الطلب '.repeat(8)}<b>.txt`
  await page.route(/attachments/, (route) => route.abort(), { times: 1 })
  await transfer(box, 'drop', { [longName]: 'Order 20817' })
  await expect(chat.getByRole('alert')).toContainText('The upload was cut off')
  const held = new Promise<() => void>((resolve) =>
    page.route(/attachments/, (route) => resolve(() => route.continue()), { times: 1 }),
  )
  await box.press('Enter')
  const release = await held
  await expect(chat.getByRole('progressbar')).toBeVisible()
  await audit(page, 'files to send')
  expect(baton.model.requests).toEqual([])
  release()
  const sent = chat.getByRole('list', { name: 'Attachments' })
  await expect(sent).toContainText(longName)
  await expect(toSend).toHaveCount(0)
  await expect(builder.steps).toContainText('Returns 1 photo')
  await expect(builder.steps).not.toContainText('torn-seam.jpg')
  await expectPicture(chat.getByRole('group', { name: 'Approval required for refund' }), 640)
  await builder.button('Approve').click()
  const report = chat.getByRole('link', { name: /^Download report/ })
  expect(await download(page, report)).toEqual(['report.csv', expect.stringContaining('20817,80')])

  await builder.button('View Trace').click()
  await builder.openSpan('returns')
  await expectPicture(builder.detail('Files it was given'), 640)
  await audit(page, 'files in the chat and the trace', true)
  await page.getByRole('button', { name: /^Fork/ }).click()
  const picture = builder.dialog.getByRole('button', { name: /^Enlarge/ })
  await picture.press('Enter')
  await expect(page.getByRole('img', { name: 'torn-seam.jpg' })).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(picture).toBeFocused()
  await page.keyboard.press('Escape')

  // A message of files alone keeps them through Try again.
  baton.script = () => ({ status: 400 })
  await transfer(box, 'drop', { 'note.txt': 'Thanks' })
  await builder.button('Send').click()
  await expect(chat).toContainText('The run failed')
  baton.script = script
  await builder.button('Try again').click()
  await expect(builder.reply('desk').last()).toHaveText('Got it.')
  expect(baton.model.requests.at(-1)?.fileNames).toContain('note.txt')
  expect(await download(page, sent.getByRole('link', { name: /note.txt/ }))).toEqual(['note.txt', 'Thanks'])
})

test('a test sends files, and expects one to be made', async ({ page, baton, builder }) => {
  baton.script = ({ lastMessage: { role }, fileNames }) =>
    role === 'tool' ? 'Done.' : { toolCalls: [call('createFile', { name: `${fileNames[0]}.md`, content: 'Read.' })] }
  const name = await baton.createProject({ ...SHOP, tests: { reads: { agent: 'desk', turns: [{ message: '' }] } } })
  await page.goto(`/projects/${name}/tests?test=reads`)
  await choose(page, 'Attach files', [
    textFile('wrong.txt', 'No'),
    textFile('order.txt', '20817'),
    textFile('blank.txt', ''),
  ])
  await expect(page.getByRole('group', { name: 'Attachments' })).toContainText('blank.txt is empty.')
  await builder.button('Remove wrong.txt').click()
  await builder.field('Makes Files').fill('order*.md')
  await builder.button('Run test').click()
  await expect(page.getByRole('list', { name: 'Tests' })).toHaveText('ReadsPassed')
  const result = page.getByRole('region', { name: 'Latest result' })
  await expect(result.getByRole('link', { name: /^Download/ })).toHaveText([/order.txt /, /order.txt.md/])
  await audit(page, 'a test with files')
})
