import { describe, expect, it } from 'vitest'
import { checkProject } from '../checks/check-project.ts'
import { allowsOrigin, parseOrigin } from './access.ts'

describe('an origin', () => {
  it.each([
    [' HTTPS://Shop.Example.com:443/orders?x ', 'https://shop.example.com'],
    ['https://*.example.com', 'https://*.example.com'],
    ['https://bücher.example', 'https://xn--bcher-kva.example'],
    ['*', '*'],
    ['shop.example.com', undefined],
    ['https://a.example;script-src', undefined],
    ['https://shop.*.com', undefined],
    ['https://ada@example.com', undefined],
  ])('written as "%s" is %s', (text, origin) => {
    expect(parseOrigin(text)).toBe(origin)
  })

  it.each([
    ['https://eu.shop.example.com', true],
    ['https://example.com', false],
    ['http://shop.example.com', false],
    ['https://shop.example.com:8443', false],
    ['https://shop.example.com.test', false],
  ])('%s is covered by a wildcard: %s', (origin, isCovered) => {
    expect(allowsOrigin({ origins: ['https://*.example.com'] }, origin)).toBe(isCovered)
  })
})

it.each([
  [{ access: 'token' }, 'missing-token-secret', 'tokenSecret'],
  [{ access: 'public', tokenSecret: { secret: 'SHOP' } }, 'unused-token-secret', 'tokenSecret'],
  [{ origins: ['https://example.com', 'example.com'] }, 'invalid-origin', 'origins.1'],
  [{ path: '/help/runs/all' }, 'reserved-path', 'path'],
])('a chat with %j has the problem %s', (keys, code, field) => {
  const project = {
    format: 1,
    name: 'shop',
    agents: { desk: {} },
    triggers: { chat: { kind: 'chat', agent: 'desk', ...keys } },
  }
  expect(checkProject(project)).toMatchObject([{ code, path: `triggers.chat.${field}` }])
})
