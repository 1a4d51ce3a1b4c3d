import { expect, it } from 'vitest'
import { accessChanges } from './access-changes.ts'

const chat = { kind: 'chat', agent: 'desk', path: '/desk' }
const site = { ...chat, access: 'token', tokenSecret: { secret: 'A' } }
const bot = { kind: 'telegram', agent: 'desk', token: { secret: 'BOT' } }

it.each([
  [{ chat }, { renamed: { ...chat, access: 'key', title: 'Desk' }, clock: { kind: 'schedule', agent: 'desk' } }, []],
  [{ bot: { ...bot, senders: [1, 'b'] } }, { bot: { ...bot, senders: ['b', '1'] } }, []],
  [
    { chat },
    { chat: { ...chat, access: 'public' } },
    ['chat will be open to anyone (until now: programs with an API key).'],
  ],
  [{ site }, { site: { ...site, tokenSecret: { secret: 'B' } } }, [expect.stringMatching(/signed by B .*signed by A/)]],
  [{ chat }, { chat: { ...chat, origins: ['*'] } }, ['chat can be used from any site (until now: no other site).']],
  [{ chat }, { chat: { ...chat, agent: 'admin' } }, ['chat will lead to the agent admin (until now: desk).']],
  [
    { chat },
    { chat: { ...chat, approvers: 'caller' } },
    ['chat will ask for approvals from the caller (until now: your team).'],
  ],
  [
    { site },
    { site: { ...site, allowAttachments: true } },
    ['site will take files from all its callers (until now: programs with an API key).'],
  ],
  [
    { bot },
    { bot: { ...bot, allowAttachments: true } },
    ['bot will take files from all its callers (until now: nobody).'],
  ],
  [{ bot: { ...bot, senders: ['@ada'] } }, { bot }, ['bot will be open to anyone (until now: only @ada).']],
  [
    { chat },
    { bot },
    ['bot is new. It will be open to anyone.', 'chat will close (until now open to: programs with an API key).'],
  ],
])('says how access changes from %j to %j', (before, after, expected) => {
  expect(accessChanges({ triggers: before }, { triggers: after })).toEqual(expected)
})
