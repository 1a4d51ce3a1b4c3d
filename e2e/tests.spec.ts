import { refundScript, refundShop, verdict } from '../apps/server/src/analysis/tests/testing/refund-shop.ts'
import { hang } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('saves a chat as a test, edits it, and follows a failure to its trace', async ({ page, baton, builder }) => {
  const judge: Parameters<typeof refundScript>[0] = {
    'Test Judge': (request) => verdict(request, 'pass', 'It confirms the payment.'),
  }
  baton.script = refundScript(judge)
  await baton.trpc.projects.create.mutate({ document: refundShop() })
  await builder.open('shop')
  await builder.send('Please refund 500')
  await builder.button('Approve').click()
  await builder.button('Save as test').click()
  await expect(builder.dialog).toContainText('Expects calls of askClerk, refund (approved, fixed result)')
  await audit(page, 'Save as test')
  await builder.field('Test Name').fill('refunds')
  await builder.button('Save Test').click()
  await builder.button('Open test').click()

  await builder.button('Approvals, Results and Values 1 approval · 1 fixed result').click()
  await builder.field('Result of refund').fill('Paid back')
  await builder.field('Reply Contains').fill('paid back\n')
  await builder.field('Judge').fill('It confirms the refund.')
  await builder.button('Run test').click()
  const result = page.getByRole('region', { name: 'Latest result' })
  await expect(result).toContainText("A model's verdict · scripted")
  await expect(page.getByRole('list', { name: 'Tests' })).toHaveText('RefundsPassed')
  await audit(page, 'A test')
  expect((await baton.draft('shop')).tests?.refunds).toEqual({
    agent: 'desk',
    approvals: { refund: 'approve' },
    results: { refund: 'Paid back' },
    turns: [
      {
        message: 'Please refund 500',
        expect: { calls: ['askClerk', 'refund'], contains: ['paid back'], judge: 'It confirms the refund.' },
      },
    ],
  })

  await builder.field('Description').fill('The happy path')
  await expect(result).toContainText('has changed since')
  let asked = 0
  baton.script = (request) => (asked++ === 0 ? 'No refunds.' : refundScript(judge)(request))
  await page.getByRole('combobox', { name: 'Repeat each test' }).selectOption('3')
  await builder.button('Run all').click()
  const report = page.getByRole('region', { name: 'Results', exact: true })
  await expect(report).toContainText('2 of 3 passed')
  await expect(report.getByRole('definition')).toHaveText(['67%', '33%', '0%'])
  await expect(report).toContainText('No tool was called. “Ask clerk” was on offer.')
  await report.getByRole('link', { name: 'Show in trace' }).first().click()
  await expect(builder.trace.getByRole('treeitem', { selected: true })).toContainText('Chat')
  await audit(page, 'Results')

  baton.script = hang
  await builder.button('Run all').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
  await builder.button('Stop').click()
  await expect(page.getByRole('list', { name: 'History' }).getByRole('link')).toHaveText([
    /Draft, revision \d+.*Stopped/,
    /0 of 1 test passed · 3 times each/,
    /1 of 1 test passed/,
  ])
})

test('writes a test by hand, and offers to fix the result of a tool with side effects', async ({
  page,
  baton,
  builder,
}) => {
  await baton.trpc.projects.create.mutate({ document: refundShop() })
  await page.goto('/projects/shop/tests')
  await builder.button('Write a test').click()
  await expect(page.getByText('If the model calls refund, it runs for real')).toBeVisible()
  await builder.button('Give it a fixed result').click()
  await page.getByRole('combobox', { name: 'Add to Never Calls' }).selectOption('refund')
  await builder.button('Add Turn').click()
  await expect(page.getByRole('list', { name: 'Tests' })).toContainText('Needs fixing')
  await page.getByRole('link', { name: 'Build', exact: true }).click()
  await builder.button('Publish').click()
  await builder.dialog.getByRole('link', { name: /Write the message/ }).click()
  await expect(page.getByRole('heading', { name: 'New test' })).toBeVisible()
  await builder.field('Message').last().fill('Thanks')
  await builder.field('Test Name').fill('greets')
  await builder.field('Test Name').press('Enter')
  await builder.button('Delete test').click()
  await expect(page.getByText('No tests yet')).toBeVisible()
  await builder.button('Undo').click()
  await expect(page.getByRole('heading', { name: 'Greets' })).toBeVisible()
  await builder.saved()
  expect((await baton.draft('shop')).tests).toEqual({
    greets: {
      agent: 'desk',
      results: { refund: 'Done.' },
      turns: [{ message: 'Hello', expect: { neverCalls: ['refund'] } }, { message: 'Thanks' }],
    },
  })
})

test('imports 1,000 cases, finds and runs some, and deletes those that failed', async ({ page, baton, builder }) => {
  baton.script = refundScript()
  await baton.trpc.projects.create.mutate({ document: refundShop() })
  await page.goto('/projects/shop/tests')
  const rows = Array.from({ length: 1000 }, (_, n) => `Case ${1000 - n};Refund 500;refund;${n % 2 ? 'Done.' : 'PAID'}`)
  const buffer = Buffer.from(['Name;Message;Calls;Contains', ...rows, 'Odd;Hi;refnd;'].join('\r\n'))
  async function chooseFile(): Promise<void> {
    await builder.button('Import Cases').click()
    await builder.dialog.locator('input[type=file]').setInputFiles({ name: 'cases.csv', mimeType: 'text/csv', buffer })
  }
  await builder.button('Import Cases').click()
  const own = {
    name: 'own.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Ticket,Customer Message\n7,Where is it?\n'),
  }
  await builder.dialog.locator('input[type=file]').setInputFiles(own)
  await builder.dialog.getByRole('combobox', { name: 'Message' }).selectOption('Customer Message')
  await expect(builder.dialog.getByRole('table')).toContainText('Where is it?')
  await audit(page, 'Import Cases, with other headings')
  await builder.button('Cancel').click()
  await chooseFile()
  await expect(builder.dialog).toContainText('Row 1002: There is no tool named "refnd"')
  await audit(page, 'Import Cases')
  await builder.button('Import 1,000 Cases').click()
  const links = page.getByRole('list', { name: 'Tests' }).getByRole('link')
  await links.last().focus()
  await page.keyboard.press('Home')
  await page.keyboard.press('ArrowDown')
  await expect(page.locator(':focus')).toHaveText('Case 2')
  expect(await links.count()).toBeLessThan(60)

  await builder.button('Model for Judging').click()
  await builder.dialog.getByRole('combobox', { name: 'Model', exact: true }).selectOption('Dry run')
  await builder.button('Done').click()
  await page.getByRole('searchbox', { name: 'Search tests' }).fill('777')
  await page.getByRole('checkbox', { name: 'Select Case 777' }).check()
  await page.getByRole('searchbox', { name: 'Search tests' }).fill('77')
  await page.getByRole('checkbox', { name: 'Select Case 770' }).check()
  await builder.button('Run 2 selected').click()
  await expect(page.getByRole('list', { name: 'History' })).toContainText('1 of 2 tests passedModel: scripted')
  await page.getByRole('checkbox', { name: 'Failed only' }).check()
  await expect(links).toHaveText(['Case 770Failed'])
  await audit(page, 'Many tests')
  await builder.button('Delete 1').click()

  await builder.saved()
  const { tests = {}, judge } = await baton.draft('shop')
  expect([Object.keys(tests).length, judge]).toEqual([999, { model: { provider: 'dry-run' } }])
  await chooseFile()
  await expect(builder.dialog).toContainText('1,000 cases: 1 new, 999 unchanged')
})

test('saves picked conversations as tests, each once', async ({ page, baton, builder }) => {
  baton.script = refundScript()
  const name = await baton.createProject({ ...refundShop(), triggers: { chat: { kind: 'chat', agent: 'desk' } } })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const said = [
    ['a', 'Hi'],
    ['a', 'Refund 5'],
    ['b', 'Hello'],
    ['c', 'Hello'],
  ] as const
  for (const [conversationId, message] of said) await baton.run(name, message, { draft: false, conversationId })
  await page.goto(`/projects/${name}/conversations`)
  await page.getByRole('checkbox', { name: 'Select all' }).check()
  await builder.button('Save as 3 Tests').click()
  await expect(builder.dialog.getByRole('listitem')).toHaveText([/1 turn · any answer passes/, /Left out/, /2 turns/])
  await audit(page, 'Save as Tests')
  await builder.button('Save 2 Tests').click()
  await builder.button('Open tests').click()
  await builder.button('Run all').click()
  await expect(page.getByRole('list', { name: 'Tests' }).getByRole('link')).toHaveText(['HelloPassed', 'HiPassed'])
})
