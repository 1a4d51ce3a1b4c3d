import {
  byRole,
  calling,
  delegate,
  ORCHESTRATOR,
  RETURNS_TASK,
  SHIPPING,
  supportDesk,
} from '../../apps/server/src/testing/scripts.ts'
import { QUESTION } from '../fixtures/builder.ts'
import { picture } from '../fixtures/picture.ts'
import { expect, test } from '../fixtures/test.ts'

test.skip(!process.env.BATON_SCREENSHOTS, 'Set BATON_SCREENSHOTS to take the pictures of the guides on building.')
test.use({ viewport: { width: 1280, height: 760 } })

test('an edited specialist is asked again', async ({ page, baton, builder }) => {
  baton.script = byRole({
    [ORCHESTRATOR]: ({ lastMessage }) =>
      lastMessage.role === 'tool'
        ? `${lastMessage.content}`
        : delegate(['shippingInfoAgentTool', 'What does express shipping cost?']),
    [SHIPPING]: ({ system }) =>
      `Express shipping costs $14.99 and takes 1-2 business days.${system.includes('members') ? ' It is free for club members.' : ''}`,
  })
  await builder.openExample('support-desk')
  await builder.send('What does express shipping cost?')
  await expect(builder.reply('supportOrchestrator')).toContainText('14.99')
  await builder.card('shippingInfoAgent').getByText('shippingInfoAgent').click()
  await builder.field('Instructions', builder.inspector).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.insertText('Express is free for club members.')
  await builder.button('Ask again').click()
  await expect(builder.reply('supportOrchestrator').last()).toContainText('club members')
  await picture(page, 'ask-again')
})

test('the trace shows the task that a specialist was given', async ({ page, baton, builder }) => {
  baton.script = supportDesk({
    [ORCHESTRATOR]: ({ lastMessage }) =>
      lastMessage.role === 'tool'
        ? 'Yes, we replace a wrong size for free. Your new boots will arrive in 3-5 business days.'
        : delegate(
            ['returnsPolicyAgentTool', RETURNS_TASK],
            ['shippingInfoAgentTool', 'How long does a replacement for order 20817 take to arrive?'],
          ),
  })
  const provider = { name: 'local', preset: 'compatible', baseUrl: baton.model.url, model: 'support-model' } as const
  await baton.trpc.providers.save.mutate({ ...provider, create: false })
  await builder.openExample('support-desk')
  await builder.send(QUESTION)
  await expect(builder.reply('supportOrchestrator')).toContainText('new boots')
  await builder.button('View Trace').click()
  await builder.trace.locator('[data-agent=returnsPolicyAgent]').click()
  await expect(builder.detail('Task it was given')).toContainText(RETURNS_TASK)
  await builder.button('Fit').click()
  await picture(page, 'specialist-task')
})

test('an orchestrator must call a tool', async ({ page, builder }) => {
  await builder.openExample('support-desk')
  await builder.card('supportOrchestrator').getByText('supportOrchestrator').click()
  await page.keyboard.press('ControlOrMeta+j')
  await builder.inspector.getByRole('button', { name: /^Advanced/ }).click()
  await builder.inspector.getByRole('combobox', { name: 'Tool Use' }).selectOption('Required')
  await builder.inspector.getByRole('combobox', { name: 'Reasoning' }).selectOption('None')
  await builder.inspector.getByText('Maximum Iterations').evaluate((label) => label.scrollIntoView({ block: 'center' }))
  await builder.button('Fit').click()
  await builder.saved()
  await picture(page, 'tool-use')
})

test('a provider is tested', async ({ page, baton, builder }) => {
  baton.script = () => delegate(['askOrderDesk', 'Where is order 4711?'])
  await baton.trpc.providers.delete.mutate({ name: 'local' })
  await page.goto('/settings')
  await builder.button('Add provider').click()
  await builder.dialog.getByLabel('Service').selectOption('Compatible server')
  await builder.field('Provider Name').fill('gateway')
  await builder.field('Base URL').fill(baton.model.url)
  await builder.dialog.getByLabel('Default Model').fill('support-model')
  await builder.button('Test Connection').click()
  await expect(builder.dialog).toContainText('This model can delegate.')
  await picture(page, 'provider')
})

test('an n8n workflow says what it loses', async ({ page, builder }) => {
  const ai = (name: string, type: string, parameters = {}) => ({
    name,
    type: `@n8n/n8n-nodes-langchain.${type}`,
    parameters,
  })
  const to = (port: string, node: string) => ({ [port]: [[{ node }]] })
  const workflow = {
    name: 'Order Desk',
    nodes: [
      ai('Chat', 'chatTrigger'),
      ai('Front Desk', 'agent', { options: { systemMessage: 'Help customers with their orders.' } }),
      ai('Returns', 'agentTool', { toolDescription: 'Call this when someone wants to return an order.' }),
      ai('OpenAI Model', 'lmChatOpenAi', { model: 'gpt-4.1-mini' }),
      { name: 'Email the Warehouse', type: 'n8n-nodes-base.gmailTool' },
      { name: 'Log the Question', type: 'n8n-nodes-base.googleSheets' },
    ],
    connections: {
      Chat: to('main', 'Front Desk'),
      'Front Desk': to('main', 'Log the Question'),
      Returns: to('ai_tool', 'Front Desk'),
      'OpenAI Model': to('ai_languageModel', 'Front Desk'),
      'Email the Warehouse': to('ai_tool', 'Returns'),
    },
  }
  await page.goto('/')
  await page.locator('input[type=file]').setInputFiles({
    name: 'order-desk.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(workflow)),
  })
  await expect(builder.dialog.getByRole('list', { name: 'Left Out' })).toContainText('Email the Warehouse')
  await picture(page, 'import')
})

test('a definition is published to the library', async ({ page, builder }) => {
  await builder.openExample('support-desk')
  await builder.row('ReturnsPolicyAgent').click()
  await builder.button('Publish to Library').click()
  await builder.field('Note').fill('Returns within 30 days. Wrong sizes are replaced free.')
  await expect(builder.dialog).toContainText('ReturnsPolicyAgent')
  await picture(page, 'library')
})

test('a guard keeps billing out until the customer is known', async ({ page, baton, builder }) => {
  baton.script = byRole({
    Router: () => calling(['toGeneralSupport']),
    'Billing Specialist': 'The Pro plan was charged twice in April.',
    'Account Support': ({ system, lastMessage, body: { messages } }) => {
      if (system.includes('Findings:')) return 'You are right: your Pro plan was charged twice in April.'
      if (!JSON.stringify(messages.slice(1)).includes('CUST-204')) return 'I am sorry. What is your customer ID?'
      return lastMessage.content?.startsWith('Saved')
        ? delegate(['consultBilling', 'Check the April invoice for a double charge.'])
        : calling(['saveIssueDetails', { customerId: 'CUST-204', issue: 'One charge too many in April' }])
    },
  })
  await builder.openExample('billing')
  await page.keyboard.press('ControlOrMeta+b')
  await builder.send('My customer ID is CUST-204. The April invoice has one charge too many.')
  await expect(builder.reply('generalSupport')).toContainText('charged twice')
  await builder.button('Fit').click()
  await picture(page, 'controls')
})

test('a spreadsheet goes in, and a Word document comes out', async ({ page, baton, builder }) => {
  const content = '# Returns in March\n\n| Reason | Orders |\n|---|---|\n| Too small | 2 |\n| Torn seam | 1 |'
  baton.script = ({ lastMessage }) =>
    lastMessage.role === 'tool'
      ? 'Two of the three returns were too small, and one had a torn seam. The summary is in returns-march.docx.'
      : calling(['createFile', { name: 'returns-march.docx', content }])
  await builder.openExample('support-desk')
  await builder.row('supportOrchestrator').click()
  await builder.addTool('Use Function')
  await builder.dialog.getByText('Create file', { exact: true }).click()
  await builder.button('Save Tool').click()
  await builder.button('Overview').click()
  await page.keyboard.press('Escape')
  const choosing = page.waitForEvent('filechooser')
  await builder.chat.getByRole('button', { name: /^Attach/ }).click()
  const buffer = Buffer.from('Order,Reason\n20817,Too small\n20833,Torn seam\n20851,Too small\n')
  await (await choosing).setFiles({ name: 'returns.csv', mimeType: 'text/csv', buffer })
  await builder.send('Sum up these returns by reason, in a Word document.')
  await expect(page.getByRole('list', { name: 'Files of the reply' })).toContainText('returns-march')
  await builder.button('Fit').click()
  await picture(page, 'files')
})
