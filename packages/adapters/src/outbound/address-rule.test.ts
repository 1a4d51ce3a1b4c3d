import { expect, test } from 'vitest'
import { refuseLinkLocal, refusePrivate, refusePrivateExcept } from './address-rule.ts'

test.each([
  '169.254.0.0',
  '169.254.169.254',
  '169.254.255.255',
  'fe80::1',
  'FE80::1%eth0',
  'febf:ffff::1',
  '::ffff:169.254.1.1',
  '::ffff:a9fe:101',
  '::a9fe:101',
  '::ffff:0:a9fe:101',
  '64:ff9b::a9fe:101',
])('%s is link-local', (address) => {
  expect(refuseLinkLocal(address)).toBe('a link-local address')
})

test.each(['127.0.0.1', '::1', '10.0.0.1', '169.253.255.255', '169.255.0.0', '::ffff:127.0.0.1', '2001:db8::a9fe:101'])(
  '%s is not',
  (address) => {
    expect(refuseLinkLocal(address)).toBeUndefined()
  },
)

test.each([
  ...['0.0.0.0', '127.0.0.1', '127.255.255.254', '10.0.0.1', '172.16.0.0', '172.31.255.255', '192.168.1.1'],
  ...['100.64.0.1', '169.254.1.1', '192.0.2.1', '198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fc00::1', 'fd12::1', 'fe80::1%eth0', 'ff02::1', '2001:db8::1', '2002:a00:1::'],
  ...['::ffff:10.0.0.1', '::ffff:7f00:1', '::a00:1', '::ffff:0:a00:1', '64:ff9b::a00:1'],
])('%s is not public', (address) => {
  expect(refusePrivate(address)).toBe('not a public address')
})

test.each([
  ...['9.255.255.255', '11.0.0.0', '172.15.255.255', '172.32.0.0', '192.169.0.0', '100.128.0.0'],
  ...['2a00::1', '::ffff:11.0.0.0', '64:ff9b::b00:0'],
])('%s is public', (address) => {
  expect(refusePrivate(address)).toBeUndefined()
})

test("refuses private addresses but those in the operator's list", () => {
  const rule = refusePrivateExcept(' 10.2.0.0/16,Ollama\r\n::1 ', 'LIST')
  const passing = ['10.2.3.4', '::ffff:10.2.3.4', '::1', '93.184.216.34']
  expect([...passing, '10.3.0.1', '127.0.0.1', 'fd00::1'].filter((address) => !rule(address))).toEqual(passing)
  expect([rule('172.18.0.2', 'ollama'), rule('172.18.0.2', 'db')]).toEqual([undefined, expect.stringContaining('LIST')])
  expect(() => refusePrivateExcept('localhost:11434', 'LIST')).toThrow('no scheme or port')
})
