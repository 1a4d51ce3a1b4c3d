import { expect, it } from 'vitest'
import { eventSchema, readEvent } from './google-chat/read-event.ts'
import { readUpdate, updateSchema } from './telegram/read-update.ts'
import { notificationSchema, readNotification } from './whatsapp/read-notification.ts'

function telegram(chatId: number) {
  const message = { chat: { id: chatId }, from: { id: 3, first_name: 'Ada' }, text: 'Hi' }
  return readUpdate('7', updateSchema.parse({ update_id: 1, message }))
}

function whatsApp(more: object) {
  const messages = [{ id: 'm', type: 'text', from: '491701234567', text: { body: 'Hi' }, ...more }]
  const value = { metadata: { phone_number_id: '7' }, messages }
  return readNotification('7', notificationSchema.parse({ entry: [{ changes: [{ value }] }] }))
}

function googleChat(space: object) {
  const said = { user: { name: 'users/3' }, message: { name: 'spaces/S/messages/1', text: 'Hi' } }
  return readEvent(eventSchema.parse({ type: 'MESSAGE', space: { name: 'spaces/S', ...space }, ...said }))
}

it.each([
  ['a private chat on Telegram', telegram(3), undefined],
  ['a group on Telegram', telegram(-100), true],
  ['a private chat on WhatsApp', whatsApp({}), undefined],
  ['a group on WhatsApp', whatsApp({ group_id: 'G' }), true],
  ['a chat with the app on Google Chat', googleChat({ spaceType: 'DIRECT_MESSAGE', singleUserBotDm: true }), undefined],
  ['a chat of two people on Google Chat', googleChat({ spaceType: 'DIRECT_MESSAGE' }), true],
  ['a space on Google Chat', googleChat({ spaceType: 'SPACE' }), true],
])('knows whether others read the answers in %s', (_, arrivals, isGroup) => {
  expect(arrivals).toMatchObject([{ type: 'message', isGroup }])
})
