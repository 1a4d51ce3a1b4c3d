import { calling } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('a customer is found, their conversation is read and traced, and they are exported and erased', async ({
  page,
  baton,
  builder,
}) => {
  const refund = { kind: 'custom', code: "export default () => 'Done'", approval: { summary: 'Refund €80' } } as const
  const name = await baton.createProject({
    agents: { frontDesk: { tools: { refund } } },
    triggers: { websiteChat: { kind: 'chat', agent: 'frontDesk' } },
  })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const ada = { id: 'u-17', name: 'Ada Byron', email: 'ada@example.com' }
  const say = (conversationId: string, message: string, user: object) =>
    baton.run(name, message, { draft: false, conversationId, context: { user } })
  baton.script = () => 'It left on **Monday**.'
  const first = await say('jacket', 'Where is my jacket?', ada)
  await baton.send('POST', `/api/v1/runs/${first.id}/feedback`, { rating: 'down', comment: 'It never came' })
  baton.script = () => ({ status: 401 })
  await say('jacket', 'Are you sure?', ada)
  baton.script = ({ lastMessage }) => (lastMessage.role === 'tool' ? 'Refunded.' : calling(['refund']))
  await say('jacket', 'Then I want my money back.', ada)

  await page.goto(`/projects/${name}/runs?run=${first.id}`)
  await page.getByRole('link', { name: 'Transcript' }).click()
  const transcript = page.getByRole('log', { name: 'Transcript' })
  const rows = page.getByRole('list', { name: 'Conversations' }).getByRole('link')
  await expect(rows).toHaveText([/Ada Byron.*money back.*Failed.*Waits for approval.*Rated down/])
  await expect(rows).toHaveAttribute('aria-current', 'page')
  await expect(transcript.locator('strong')).toHaveText('Monday')
  await expect(transcript).toContainText('It never came')
  await expect(transcript).toContainText("The model's provider refuses the API key.")
  await audit(page, 'a conversation', true)
  await transcript.getByRole('button', { name: 'Approve' }).click()
  await expect(transcript).toContainText(/Refund €80 approved by.*Refunded\./)

  const viewTrace = transcript.getByRole('link', { name: 'View Trace' }).first()
  await viewTrace.click()
  await expect(builder.trace).toContainText('Front Desk')
  await builder.button('Close trace').click()
  await expect(viewTrace).toBeFocused()

  baton.script = () => 'Yes.'
  await say('boots', 'Do you sell boots?', { id: 'u-18', name: 'Bob' })
  await expect(rows).toHaveText([/Bob/, /Ada/])
  await page.getByRole('searchbox').fill('ADA@example.com')
  await expect(rows).toHaveText([/Ada/])
  await page.getByRole('link', { name: /View customer/ }).click()
  await page.reload()
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export' }).click(),
  ])
  expect([download.suggestedFilename(), await download.failure()]).toEqual([expect.stringMatching(/\.zip$/), null])
  await page.getByRole('region', { name: 'Customer', exact: true }).getByRole('button', { name: 'Erase' }).click()
  await builder.button('Erase customer').click()
  await expect(rows).toHaveText([/Bob/])
})
