import { expect, test } from 'vitest'
import { refuseLinkLocal } from './address-rule.ts'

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
