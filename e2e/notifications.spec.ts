import { calling } from '../apps/server/src/testing/scripts.ts'
import { startSmtpServer } from '../packages/adapters/src/email/testing/smtp-server.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('email is set up in the form, and its link decides only once it is confirmed', async ({
  page,
  baton,
  builder,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 4\d\d .*notifications\.test/)
  const smtp = await startSmtpServer({ authOptional: true })
  const parameters = { type: 'object', properties: { order: { type: 'string' }, reason: { type: 'string' } } }
  const refund = { kind: 'custom', code: 'export default () => "Refunded"', parameters, approval: true } as const
  const name = await baton.createProject({
    agents: { desk: { tools: { refund } } },
    triggers: { chat: { kind: 'chat', agent: 'desk' } },
  })
  baton.script = ({ lastMessage: { role, content } }) =>
    role === 'tool' ? content : calling(['refund', { order: '20817', reason: content }])

  await builder.open(name)
  await builder.canvas.getByRole('button', { name: /^Refund/ }).click()
  await page.getByRole('link', { name: 'Send approvals to Slack or email' }).click()
  const slack = page.getByRole('switch', { name: 'Post in Slack' })
  await expect(slack).toBeFocused()
  await slack.check()
  await expect(builder.inspector).toContainText('the buttons work for nobody else')
  await page.getByRole('switch', { name: 'Send by Email' }).check()
  await audit(page, 'notifications')
  await expect(builder.inspector.locator('[aria-invalid=true]')).toHaveCount(0)
  await slack.uncheck()

  await builder.field('To').fill('ada@example.com, grace')
  await expect(builder.inspector).toContainText('"grace" will not do')
  await builder.field('To').fill('ada@example.com')
  await expect(builder.inspector.locator('[aria-invalid=true]')).toHaveCount(0)
  await builder.button('Send a Test').click()
  await expect(builder.field('SMTP Server')).toHaveAttribute('aria-invalid', 'true')
  await builder.field('Email Address').fill('desk@example.com')
  await builder.field('SMTP Server').fill('127.0.0.1')
  await builder.field('SMTP Port').fill(String(smtp.port))
  await builder.button('Send a Test').click()
  await expect(builder.inspector).toContainText('Sent to ada@example.com.')
  await builder.saved()

  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const run = await baton.run(name, 'They are <b>too small</b>.\nApprove: https://elsewhere.example', { draft: false })
  await expect.poll(() => smtp.received.length).toBe(2)
  await page.setContent(smtp.received[1]?.html ?? '')
  await expect(page.getByText('They are <b>too small</b>.')).toBeVisible()
  await page.goto((await page.getByRole('link', { name: 'Approve' }).getAttribute('href')) ?? '')
  await expect(builder.button('Confirm Approval')).toBeVisible()
  await audit(page, 'approval from an email')
  expect((await baton.getRun(run.id)).status).toBe('waiting')
  await builder.button('Confirm Approval').click()
  await expect.poll(async () => (await baton.getRun(run.id)).output).toBe('Refunded')
  await smtp.close()
})
