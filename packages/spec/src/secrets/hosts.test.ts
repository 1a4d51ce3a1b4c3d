import { expect, it } from 'vitest'
import { allowsHost, parseHost } from './hosts.ts'

it.each([
  [' API.Example.com ', 'api.example.com'],
  ['https://api.example.com/v2/orders?x=1', 'api.example.com'],
  ['example.com:80', 'example.com:80'],
  ['*.example.com.', '*.example.com'],
  ['[::1]:8080', '[::1]:8080'],
  ['bücher.example', 'xn--bcher-kva.example'],
  ['', undefined],
  ['*', undefined],
  ['a.example, b.example', undefined],
  ['user@example.com', undefined],
])('reads the host %j as %j', (text, host) => {
  expect(parseHost(text)).toBe(host)
})

it.each([
  ['example.com', 'https://example.com:8443/x', true],
  ['example.com', 'https://notexample.com', false],
  ['example.com', 'https://example.com.other.example', false],
  ['example.com', 'https://example.com@other.example', false],
  ['example.com:443', 'https://example.com', true],
  ['example.com:443', 'http://example.com', false],
  ['*.example.com', 'https://a.b.example.com', true],
  ['*.example.com', 'https://example.com', false],
  ['*.example.com', 'https://notexample.com', false],
  ['[::1]', 'http://[::1]:9', true],
])('lets %s cover %s: %s', (host, url, covered) => {
  expect(allowsHost([host], new URL(url))).toBe(covered)
})
