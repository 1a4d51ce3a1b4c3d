import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

test('the Live dialog gives an OpenAI, an MCP and an A2A address, and each answers', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = () => 'At your service.'
  await builder.openExample('support-desk')
  await builder.button('Publish').click()
  await builder.button('Publish', builder.dialog).click()
  const live = page.getByRole('dialog', { name: 'Version 1 is live' })
  const addressOf = async (name: string) => {
    await live.getByRole('tab', { name }).click()
    const url = await live.getByRole('tabpanel', { name }).getByText(/^http/).innerText()
    return url
  }
  const post = async (url: string, data: object) => (await page.request.post(url, { data })).text()
  const call = (url: string, method: string, params: object) => post(url, { jsonrpc: '2.0', id: 1, method, params })
  const name = 'support-orchestrator'

  const messages = [{ role: 'user', content: 'Hello' }]
  expect(await post(`${await addressOf('OpenAI')}/chat/completions`, { model: name, messages })).toContain(
    'At your service.',
  )
  expect(await call(await addressOf('MCP'), 'tools/call', { name, arguments: { task: 'Hello' } })).toContain(
    'At your service.',
  )
  const card = await (await page.request.get(await addressOf('A2A'))).json()
  const message = { messageId: 'hello-1', role: 'ROLE_USER', parts: [{ text: 'Hello' }] }
  expect(await call(card.url, 'SendMessage', { message })).toContain('At your service.')
  expect(await call(card.url, 'GetTask', { id: 'none' })).toContain('"code":-32001')
  await audit(page, 'Live dialog, A2A')
})
