import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const refusal = (status: number, message: string) => ({ status, body: { error: { message } } })

function gate() {
  let open = () => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { opened, open }
}

test('a slow model says whom it waits for, and its reasoning stays folded and out of the reply', async ({
  page,
  baton,
  builder,
}) => {
  const [start, end] = [gate(), gate()]
  async function* text() {
    await start.opened
    yield '<think>The customer only says hello, so no tool is needed. '
    await end.opened
    yield 'I will be brief.</think>Good morning.'
  }
  baton.script = () => ({ text: text() })
  await builder.openAgent('desk')
  await builder.send('Hello')
  await expect(builder.steps).toContainText('Waiting for scripted (local)…')

  start.open()
  const thoughts = page.getByRole('log', { name: 'Reasoning' })
  await expect(builder.button('Thinking…')).toHaveAttribute('aria-expanded', 'false')
  await builder.button('Thinking…').press('Enter')
  await expect(thoughts).toContainText('no tool is needed')
  await expect(builder.reply('desk')).toBeHidden()
  await audit(page, 'Live reasoning', true)

  end.open()
  await expect(builder.reply('desk')).toHaveText('Good morning.')
  await expect(thoughts).toContainText('I will be brief.')
  await builder.button('Reasoning').press('Space')
  await builder.steps.getByRole('button', { name: 'Answered in' }).click()
  await expect(builder.detail('Response')).toContainText('Good morning.')
  await expect(thoughts).toBeHidden()
  await builder.button('Reasoning', builder.detail('Response')).click()
  await expect(thoughts).toContainText('I will be brief.')
  await audit(page, 'Reasoning in the trace')
})

test('an agent’s model settings reach the model, and the steps say how the call fared', async ({
  page,
  baton,
  builder,
}) => {
  baton.script = ({ body, system, lastMessage }) => {
    if (body.model === 'retired') return refusal(404, 'The model retired does not exist.')
    if ('temperature' in body) return refusal(400, "Unsupported parameter: 'temperature' is not supported.")
    if (lastMessage.role === 'tool') return 'It is noon.'
    return system.includes('Do not answer yet') ? { toolCalls: [{ name: 'clock', arguments: {} }] } : 'A guess.'
  }
  const model = {
    provider: 'local',
    name: 'retired',
    temperature: 0.2,
    fallbacks: [{ provider: 'dry-run', maxTokens: 500 }],
  }
  const desk = { model, tools: { clock: { kind: 'function', function: 'dateTime' } } } as const
  await baton.trpc.projects.create.mutate({ document: { format: 1, name: 'shop', agents: { desk } } })
  await builder.open('shop')
  const select = (name: string) => builder.inspector.getByRole('combobox', { name, exact: true })
  await builder.button('Project settings').click()
  await select('Time Zone').selectOption('Asia/Tokyo')

  await page.getByRole('button', { name: /Dry run makes its answers up/ }).click()
  await expect(select('Provider')).toBeFocused()
  await select('Provider').selectOption('local')
  await builder.inspector.getByRole('button', { name: /^Advanced/ }).click()
  await select('Tool Use').selectOption('Required')
  await select('Reasoning').selectOption('Low')
  await audit(page, 'Model settings', true)
  await builder.saved()
  expect(await baton.draft('shop')).toMatchObject({
    timeZone: 'Asia/Tokyo',
    agents: {
      desk: { toolChoice: 'required', model: { reasoning: 'low', fallbacks: [{ provider: 'local', maxTokens: 500 }] } },
    },
  })

  await builder.send('What time is it?')
  await expect(builder.reply('desk')).toHaveText('It is noon.')
  await expect(builder.steps).toContainText('scripted (local) took over from retired (local)')
  await expect(builder.steps).toContainText('Went straight to the fallback scripted (local)')
  await expect(builder.steps.getByText('The temperature was left out')).toHaveCount(1)
  await builder.steps.getByRole('button', { name: 'A tool call is required' }).click()
  await expect(builder.detail('Retries and fallbacks')).toContainText(
    'had to call a tool, and answered instead: A guess.',
  )
  await expect(builder.detail('Changes to the request')).toContainText('The temperature was left out')
  await expect(builder.detail('Span details')).toContainText('Chat Completions API')
  await audit(page, 'A fallback in the trace', true)
})

test('a provider is tested for delegation, and becomes a fallback', async ({ page, baton, builder }) => {
  baton.script = ({ body, toolNames: [name = ''] }) =>
    body.tool_choice === 'required' ? { toolCalls: [{ name, arguments: { task: 'Order 4711' } }] } : 'On its way.'
  const select = (name: string) => page.getByRole('combobox', { name, exact: true })
  await page.goto('/settings')
  await builder.button('Add provider').click()
  await select('Service').selectOption('Amazon Bedrock')
  await builder.field('Base URL').fill(baton.model.url)
  await expect(select('API')).toHaveValue('bedrock')
  await expect(builder.button('List models')).toBeHidden()
  await audit(page, 'Bedrock')

  await select('Service').selectOption('Compatible server')
  await builder.field('Provider Name').fill('spare')
  await builder.field('Base URL').fill(baton.model.url)
  await expect(select('API').locator(':checked')).toHaveText('Automatic (Chat Completions)')
  await builder.button('List models').click()
  await select('Search models').pressSequentially('scr')
  await expect(page.getByRole('option', { name: 'scripted Suggested' })).toBeVisible()
  await audit(page, 'Model list')
  await page.keyboard.press('Escape')
  await expect(builder.field('Default Model')).toHaveValue('scripted')
  await builder.button('Test Connection').click()
  await expect(builder.dialog).toContainText('set Tool Use to Required')
  await audit(page, 'Test Connection', true)
  await builder.button('Save provider').click()

  await builder.button('Add Fallback').click()
  await expect(select('Provider')).toHaveValue('spare')
  await page.keyboard.type('small')
  await audit(page, 'Fallback models', true)
  await page.keyboard.press('Enter')
  await expect(builder.button('Save fallbacks')).toBeHidden()
  expect(await baton.trpc.providers.fallbacks.query()).toEqual([{ provider: 'spare', name: 'small' }])
})
