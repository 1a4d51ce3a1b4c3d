import { calling } from '../apps/server/src/testing/scripts.ts'
import { audit } from './fixtures/audit.ts'
import { expect, test } from './fixtures/test.ts'

const SUMMARY = 'Order 20817 arrived broken, and the customer wants a refund today.'

const SHOP = {
  agents: { desk: { role: 'Support Desk', memory: {}, tools: { askForPerson: { kind: 'escalate' } } } },
  triggers: { chat: { kind: 'chat', agent: 'desk', path: '/chat' } },
}

test.beforeEach(({ baton }) => {
  baton.script = ({ lastMessage: { content } }) => {
    if (content === 'I want a person.') return calling(['askForPerson', { summary: SUMMARY }])
    return content.includes('You get €20.') ? 'My colleague has promised you €20.' : 'How can I help?'
  }
})

test('a builder adds the tool, and plays both sides in Agent Chat', async ({ page, builder }) => {
  await builder.openAgent('desk')
  await builder.addTool('Ask for a Person')
  await builder.field('What the Customer Is Told').fill('Un moment.')
  await audit(page, 'ask for a person')
  await builder.button('Save Tool').click()
  await builder.saved()

  await builder.send('I want a person.')
  await expect(builder.reply('desk')).toHaveText('Un moment.')
  await builder.button('Take Over').click()
  await builder.field('Reply to the customer').fill('You get €20.')
  await page.keyboard.press('Enter')
  await expect(builder.reply('Support')).toContainText('You get €20.')
  await builder.button('Hand Back').click()
  await expect(page.getByText('Support has left the conversation.')).toBeVisible()
  await builder.send('What now?')
  await expect(builder.reply('desk').last()).toHaveText('My colleague has promised you €20.')
})

test('an operator answers from the inbox, and keeps a reply over a reload', async ({ page, baton, builder }) => {
  const name = await baton.createProject(SHOP)
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  const context = { user: { id: '7', name: 'Ada Lovelace' } }
  const say = (message) => baton.send('POST', `/p/${name}/chat/chat`, { sessionId: 's', message, context })
  await say('I want a person.')

  await page.goto('/')
  await page.getByRole('link', { name: '1 conversation waiting' }).click()
  await expect(page.getByRole('list', { name: 'Waiting for a person' })).toContainText(
    `Ada LovelaceTimes out in 15 min${SUMMARY}`,
  )
  const transcript = page.getByRole('log', { name: 'Transcript' })
  await expect(transcript).toContainText(SUMMARY)
  await audit(page, 'a conversation in the inbox', true)

  await builder.button('Take Over').click()
  const box = builder.field('Reply to the customer')
  await expect(box).toBeFocused()
  await box.fill('You get €20.')
  await say('Is anybody there?')
  await page.reload()
  await expect(transcript).toContainText('Is anybody there?')
  await expect(page.getByRole('list', { name: 'With you' })).toContainText('New message')
  await builder.button('Reply').click()
  await expect(transcript).toContainText('You get €20.')
  await expect(box).toBeEmpty()

  await page.getByRole('link', { name: 'Details' }).click()
  await builder.button('Hand Back').click()
  await expect(page.getByText('The agent has this conversation.')).toBeVisible()
  expect((await say('What now?')).body).toEqual({ message: 'My colleague has promised you €20.' })
})
