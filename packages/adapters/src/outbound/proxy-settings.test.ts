import { expect, test } from 'vitest'
import { proxySettings, urlWithCredentials } from './proxy-settings.ts'

const BOTH = { HTTP_PROXY: 'plain.test:3128', HTTPS_PROXY: 'http://secure.test:3128/' }
const proxyOf = (env: NodeJS.ProcessEnv, url: string) => proxySettings(env)?.(new URL(url))

test('has no proxies without the variables, or with empty ones', () => {
  expect(proxySettings({ HTTPS_PROXY: ' ', http_proxy: '', NO_PROXY: '10.0.0.0/99' })).toBeUndefined()
})

test("chooses by the target's scheme, and prefers the lower-case name", () => {
  expect(proxyOf(BOTH, 'http://example.com')?.url.href).toBe('http://plain.test:3128/')
  expect(proxyOf(BOTH, 'https://example.com')?.url.href).toBe('http://secure.test:3128/')
  expect(proxyOf({ ...BOTH, https_proxy: 'lower.test' }, 'https://example.com')?.variable).toBe('https_proxy')
  expect(proxyOf({ ...BOTH, https_proxy: '' }, 'https://example.com')?.variable).toBe('HTTPS_PROXY')
  expect(proxyOf({ HTTP_PROXY: 'plain.test' }, 'https://example.com')).toBeUndefined()
})

test.each([
  ['*', 'https://example.com', true],
  ['other.org, EXAMPLE.com', 'https://api.example.com.', true],
  ['.example.com', 'https://example.com', true],
  ['*.example.com', 'https://api.example.com', true],
  ['example.com', 'https://notexample.com', false],
  ['example.com:443', 'https://example.com', true],
  ['example.com:443', 'http://example.com', false],
  ['10.2.0.0/16', 'http://10.2.3.4:8080', true],
  ['10.2.0.0/16', 'http://[::ffff:10.2.3.4]', true],
  ['10.2.0.0/16', 'http://10.3.0.1', false],
  ['10.2.0.0/16', 'http://ollama', false],
  ['10.2/16', 'http://10.2.3.4', true],
  ['3.4', 'http://10.2.3.4', false],
  ['fd00::/8', 'http://[fd12::1]', true],
  ['fd12:0::1', 'http://[fd12::1]', true],
  ['[fd12::1]:81', 'http://[fd12::1]:81', true],
  ['<local>,/var/run/a.sock,,', 'http://example.com', false],
])('with no_proxy=%s, %s goes direct: %s', (no_proxy, url, isDirect) => {
  expect(proxyOf({ ...BOTH, no_proxy }, url) === undefined).toBe(isDirect)
})

test.each(['localhost', 'a.localhost', '127.0.0.2', '[::1]', '0.0.0.0'])(
  'sends %s only to a proxy on loopback',
  (host) => {
    expect(proxyOf(BOTH, `http://${host}:11434`)).toBeUndefined()
    expect(proxyOf({ HTTP_PROXY: 'localhost:3128' }, `http://${host}:11434`)?.url.host).toBe('localhost:3128')
  },
)

test('decodes credentials, keeps them out of the URL, and can put them back', () => {
  const proxy = proxyOf({ HTTP_PROXY: 'ada:p%40ss:%25@plain.test:3128' }, 'http://example.com')
  expect([proxy?.credentials, proxy?.url.href]).toEqual(['ada:p@ss:%', 'http://plain.test:3128/'])
  expect(proxy && urlWithCredentials(proxy).href).toBe('http://ada:p%40ss%3A%25@plain.test:3128/')
})

test.each([
  { HTTPS_PROXY: 'socks5://ada:s3cret@proxy.test' },
  { HTTPS_PROXY: 'http://ada:s3cret@proxy.test:port' },
  { HTTPS_PROXY: 'http://ada:12/s3cret@proxy.test' },
  { http_proxy: 'ada:s3cret%@proxy.test' },
  { NO_PROXY: '10.0.0.0/33', ...BOTH },
  { NO_PROXY: 'http://ada:s3cret@example.com', ...BOTH },
])('names the malformed variable of %j, and not its password', (env) => {
  expect(() => proxySettings(env)).toThrow(new RegExp(`^${Object.keys(env)[0]} (?!.*s3cret)`))
})
