import { calling } from '../apps/server/src/testing/scripts.ts'
import { SECRET, say, storageOf, test } from './fixtures/shop.ts'
import { expect } from './fixtures/test.ts'

const CARD = '4242 4242 4242 4242'
const ANY_SPELLING = /4242\W?4242\W?4242\W?4242/

/** What only the first customer has said, or was told. */
const THE_FIRSTS = /size 43|card number|charged twice|€20|Quick and kind/i

/** It knows nothing but what its request holds. */
function desk({ body }) {
  const request = JSON.stringify(body.messages)
  const asked = body.messages.findLast(({ role }) => role === 'user').content
  const [, size] = /^I wear size (\d+)/.exec(asked) ?? []
  const hasSaved = body.messages.some(({ tool_calls }) => tool_calls?.[0].function.name === 'remember')
  if (size) return hasSaved ? 'Noted.' : calling(['remember', { fact: `Wears size ${size}` }])
  if (asked.endsWith('a person.')) return calling(['askForPerson', { summary: 'Says that they were charged twice.' }])
  if (asked.endsWith('promised?')) return `You were promised ${/€\d+/.exec(request)?.[0] ?? 'nothing'}.`
  const [, remembered] = /Wears (size \d+)/.exec(request) ?? []
  return remembered ? `Welcome back! Boots in ${remembered} again?` : 'Which size do you wear?'
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })

test('a customer is remembered, helped by a person and kept private', async ({ page, baton, shop, browser }) => {
  baton.script = desk
  const name = await baton.createProject({
    guardrails: { cards: { detect: ['card'], on: ['input', 'result', 'output'], action: 'mask' } },
    agents: { desk: { memory: {}, tools: { askForPerson: { kind: 'escalate' }, remember: { kind: 'remember' } } } },
    triggers: {
      chat: { kind: 'chat', agent: 'desk', access: 'token', tokenSecret: { secret: 'SHOP' }, origins: [shop.url] },
    },
  })
  await baton.send('PUT', '/api/v1/secrets/SHOP', { value: SECRET, hosts: ['token-secret.invalid'], projects: [name] })
  await baton.send('POST', `/api/v1/projects/${name}/publish`)
  shop.embed = `<script src="${baton.url}/p/${name}/desk/embed.js" data-token-url="/baton-token" async></script>`
  const chat = page.frameLocator('iframe')
  const log = chat.getByRole('log')
  const tap = (name: string) => chat.getByRole('button', { name, exact: true }).tap()

  await test.step('last time', async () => {
    await page.goto(shop.url)
    await page.getByRole('button', { name: 'Chat' }).tap()
    await say(chat, 'I wear size 43.')
    await expect(log).toContainText('Noted.')
    await tap('New Chat')
  })

  await test.step('gives a card number, and is remembered', async () => {
    await say(chat, `New boots, please. My card is ${CARD}.`)
    await expect(log).toContainText('Welcome back! Boots in size 43 again?')
    await page.reload()
    await expect(log).toContainText('My card is [card number].')
    expect(await storageOf(page)).not.toMatch(ANY_SPELLING)
  })

  await test.step('asks for a person, and gets their reply', async () => {
    await say(chat, 'I was charged twice. Get me a person.')
    await expect(chat.getByRole('status')).toHaveText('Waiting for a person')
    await say(chat, `It was on ${CARD.replaceAll(' ', '')}.`)
    await expect(log).toContainText('It was on [card number].Sent')
    await tap('Close chat')

    const inbox = await browser.newPage({ viewport: { width: 1280, height: 800 }, isMobile: false })
    await inbox.goto(baton.url)
    await inbox.getByRole('link', { name: '1 conversation waiting' }).click()
    await expect(inbox.getByRole('log', { name: 'Transcript' })).toContainText(
      'It was on [card number].Masked 1 card number in the message · Cards',
    )
    await expect(inbox).toHaveTitle('(1) Inbox · Baton')
    await inbox.getByRole('button', { name: 'Take Over' }).click()
    await inbox.getByLabel('Reply to the customer').fill('Sorry! You get €20 back.')
    await inbox.getByRole('button', { name: 'Reply', exact: true }).click()

    await page.getByRole('button', { name: /^Chat, new messages/ }).tap()
    await expect(log).toContainText('SupportSorry! You get €20 back.')
    await expect(chat.getByRole('status')).toHaveText('You are talking to Support')
    await inbox.getByRole('button', { name: 'Hand Back' }).click()
    await expect(log).toContainText('You are back with the assistant.')
    await inbox.close()
  })

  await test.step('goes back to the agent, and rates its answer', async () => {
    await say(chat, 'What was I promised?')
    await expect(log).toContainText('You were promised €20.')
    const thumbs = chat.getByRole('button', { name: 'Good answer' })
    await expect(thumbs).toHaveCount(3)
    await thumbs.last().tap()
    await chat.getByRole('textbox', { name: 'Add a comment' }).fill(`Quick and kind. Pay it to ${CARD}.`)
    await tap('Send comment')
    await expect(log).toContainText('Thank you for your feedback.')
    await page.reload()
    await expect(thumbs.last()).toHaveAttribute('aria-pressed', 'true')
  })

  await test.step('a second customer on the same phone sees none of it', async () => {
    const earlierRequests = baton.model.requests.length
    shop.customer = 'c-99'
    await page.reload()
    await expect(log).toHaveText('How can I help?')
    await tap('Earlier chats')
    await expect(chat.getByText('You have no earlier chats.')).toBeVisible()
    await tap('What I remember about you')
    await expect(chat.getByRole('status')).toHaveText('I remember nothing about you.')
    await page.reload()
    await say(chat, 'New boots, please.')
    await expect(log).toContainText('Which size do you wear?')
    await say(chat, 'What was I promised?')
    await expect(log).toContainText('You were promised nothing.')
    expect(JSON.stringify(baton.model.requests.slice(earlierRequests).map(({ body }) => body))).not.toMatch(THE_FIRSTS)
  })

  await test.step('the first erases what is remembered', async () => {
    shop.customer = 'c-17'
    await page.reload()
    await tap('Earlier chats')
    await tap('What I remember about you')
    await tap('Erase: Wears size 43')
    await expect(chat.getByRole('status')).toHaveText('I remember nothing about you.')
  })

  await test.step('the number is nowhere', async () => {
    await page.close()
    const { log, database } = await baton.dump()
    const requests = JSON.stringify(baton.model.requests.map(({ body }) => body))
    expect(database).toContain('Quick and kind. Pay it to [card number].')
    expect(requests).toContain('My card is [card number].')
    expect(log).toContain('is ready')
    for (const [place, text] of Object.entries({ database, log, requests }))
      expect(ANY_SPELLING.exec(text)?.[0], place).toBeUndefined()
  })
})
