import { pino } from 'pino'
import { expect, it } from 'vitest'
import type { Db } from '../platform/database/database.ts'
import { SecretBox } from '../platform/secret-box/secret-box.ts'
import { accountSettings } from './account-settings.ts'
import { openAccess } from './open-access.ts'

const box = new SecretBox('key')
const PUBLIC = { BATON_PUBLIC_URL: ' https://Baton.example.com/ ' }

it.each([
  { host: '127.0.0.1', env: {}, people: 1, hasAccounts: false, refusesPrivate: false },
  { host: '::1', env: {}, people: 0, hasAccounts: false, refusesPrivate: false },
  { host: '0.0.0.0', env: {}, people: 0, hasAccounts: true, refusesPrivate: true },
  { host: '127.0.0.1', env: PUBLIC, people: 0, hasAccounts: true, refusesPrivate: true },
  { host: undefined, env: PUBLIC, people: 0, hasAccounts: true, refusesPrivate: true },
  { host: undefined, env: {}, people: 0, hasAccounts: false, refusesPrivate: false },
  { host: undefined, env: {}, people: 1, hasAccounts: false, refusesPrivate: true },
])('chooses the mode on $host with $env and $people people', async ({ host, env, people, ...expected }) => {
  const db = { user: { count: async () => people } } as unknown as Db
  const address = host ? { host, port: 0 } : undefined
  const { access, isLocalMode, addressRule, stop } = await openAccess(
    db,
    box,
    accountSettings(env),
    address,
    pino({ level: 'silent' }),
  )
  await stop?.()
  expect({ hasAccounts: access.hasAccounts, refusesPrivate: !!addressRule?.('10.0.0.1') }).toEqual(expected)
  expect(isLocalMode()).toBe(!expected.refusesPrivate)
})

it('reads the public URL as people type it, and names what a setting lacks', () => {
  expect(accountSettings(PUBLIC).publicUrl).toBe('https://baton.example.com')
  expect(() => accountSettings({ BATON_PUBLIC_URL: 'baton.example.com' })).toThrow('http or https')
  expect(() => accountSettings({ ...PUBLIC, BATON_OIDC_CLIENT_ID: 'baton' })).toThrow('BATON_OIDC_ISSUER')
})
