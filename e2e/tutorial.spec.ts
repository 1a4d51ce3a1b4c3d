import { readFileSync } from 'node:fs'
import { listen } from '../packages/adapters/src/testing/listen.ts'
import { picture } from './fixtures/picture.ts'
import { expect, test } from './fixtures/test.ts'

const TUTORIAL = readFileSync('docs/tutorial.md', 'utf8')
const CODE = /```ts\n(.*?)```/s.exec(TUTORIAL)[1]

test.use({ hasProvider: false })

test('the tutorial leads from nothing to a refund desk on a site', async ({ page, builder }) => {
  const { dialog, canvas } = builder
  const press = (name: string) => builder.choice(told(name)).click()
  function told(text: string): string {
    expect(TUTORIAL.replace(/\s+/g, ' ')).toContain(text)
    return text
  }
  const fill = (name: string, text: string) => builder.field(name, dialog).fill(told(text))

  await test.step('the front desk', async () => {
    await page.goto('/')
    await builder.button('Use Dry run').click()
    await builder.button('New project').click()
    await fill('Project Name', 'refunds')
    await press('Create project')
    await builder.button('Add your first agent').click()
    await fill('Role', 'Front Desk')
    await fill(
      'Instructions',
      'Answer customers briefly. Pass refunds to the clerk, with the order number and the amount.',
    )
    await page.keyboard.press('ControlOrMeta+Enter')
    await expect(canvas).toBeFocused()
  })

  await test.step('the clerk', async () => {
    await builder.card('frontDesk').hover()
    const card = await builder.card('frontDesk').boundingBox()
    if (!card) throw new Error('The front desk is not on the canvas.')
    const [x, y] = [card.x + card.width, card.y + card.height / 2]
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 40, y + 140, { steps: 4 })
    await page.mouse.up()
    await fill('Role', 'Refund Clerk')
    await fill('Instructions', 'Pay the refund that you are asked for, and say what was paid.')
    await fill('When to Call It', 'When a customer wants a refund. The task needs the order number and the amount.')
    await picture(page, 'delegation')
    await press('Add Specialist')
  })

  await test.step('the tool that needs approval', async () => {
    await builder.card('refundClerk').click()
    await builder.button('Add Tool', builder.inspector).click()
    await press('Create Custom Tool')
    await fill('Tool Name', 'payRefund')
    await fill('Description', 'Pays a refund to the customer.')
    for (const name of ['order', 'amount']) {
      await builder.button('Add Field').click()
      await page.keyboard.type(name)
    }
    await dialog.getByRole('combobox', { name: 'Field type' }).last().selectOption('Number')
    await builder.field('Code').fill(CODE)
    await page.getByRole('switch', { name: 'Requires Approval' }).check()
    await fill('Summary', 'Refund €{{ args.amount }} on order {{ args.order }}')
    await page.getByRole('radio', { name: 'Only when' }).click()
    await builder.button('Add Comparison').click()
    await page.getByRole('combobox', { name: 'Variable 1' }).selectOption('args.amount')
    await page.getByRole('combobox', { name: 'Comparison 1' }).selectOption('is more than')
    await builder.field('Value 1').fill('50')
    await picture(page, 'approval-rule')
    await press('Save Tool')
  })

  const question = told('Please refund 80 euros for order A-20817.')

  await test.step('chat, approve and trace', async () => {
    await builder.card('frontDesk').click()
    await builder.button('Tidy').click()
    await builder.send(question)
    const card = page.getByRole('group', { name: 'Approval required for payRefund' })
    await expect(card).toContainText(/Refund €80 on order .*A-20817/)
    await expect(card).toContainText(told('Because the amount is more than 50'))
    await picture(page, 'approval')
    await builder.button('Approve', card).click()
    await expect(builder.reply('frontDesk')).toContainText('Paid 80 for order A-20817')
    await builder.button('View Trace').click()
    await expect(builder.trace).toBeFocused()
    await builder.trace.locator('[data-agent=refundClerk]').click()
    await expect(builder.detail('Task it was given')).toContainText(question)
    await picture(page, 'trace')
    await builder.button('Close trace').click()
  })

  const shop = await listen((_, response) =>
    response
      .setHeader('content-type', 'text/html')
      .end(`<!doctype html><title>Shop</title><h1>Your orders</h1>${embed}`),
  )
  let embed = ''

  await test.step('publish and embed', async () => {
    await builder.button('Publish').click()
    await builder.button('Add a chat page or another trigger').click()
    await press('Agent Chat')
    await page.getByRole('combobox', { name: 'Access' }).selectOption('Anyone')
    await page.getByLabel('Allowed Sites').fill(shop.origin)
    await press('Add Trigger')
    await builder.button('Publish').click()
    await builder.button('Publish', dialog).click()
    await page.getByRole('tab', { name: 'Embed' }).click()
    embed = await page.getByText(/^<script/).innerText()
    await picture(page, 'published')

    await page.goto(shop.origin)
    await page.getByRole('button', { name: 'Chat' }).click()
    const chat = page.frameLocator('iframe')
    await chat.getByRole('textbox', { name: 'Message' }).fill(question)
    await chat.getByRole('button', { name: 'Send' }).click()
    await expect(chat.getByRole('log')).toContainText('Waiting for approval')
    await page.goto('/approvals')
    await expect(page.getByRole('article', { name: 'Refund €80 on order' })).toContainText('A-20817')
    await picture(page, 'inbox')
    await builder.button('Approve').click()
    await page.goto(shop.origin)
    await expect(chat.getByRole('log')).toContainText('Paid 80 for order A-20817')
  })
  await shop.close()
})
