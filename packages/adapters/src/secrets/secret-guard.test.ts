import { expect, it } from 'vitest'
import { SecretGuard } from './secret-guard.ts'

const guardOf = (value: string) => {
  const guard = new SecretGuard([{ name: 'KEY', value }])
  guard.reveal({ secret: 'KEY' }, new URL('https://api.test'))
  return guard
}

it.each([
  ['as it is', 'k3y/a+b&c é='],
  ['by PHP', 'k3y\\/a+b&c \\u00e9='],
  ['by Gson', 'k3y/a+b\\u0026c é\\u003d'],
  ['by .NET', 'k3y/a\\u002Bb\\u0026c \\u00E9='],
  ['in a URL', 'k3y%2Fa%2Bb%26c%20%C3%A9%3D'],
  ['in a URL, by Python', 'k3y/a%2Bb%26c%20%C3%A9%3D'],
  ['in a form, in lower case', 'k3y%2fa%2bb%26c+%c3%a9%3d'],
  ['in HTML', 'k3y&#x2F;a&#43;b&amp;c &#233;&#x3D;'],
  ['in base64', Buffer.from('k3y/a+b&c é=').toString('base64url')],
])('masks a secret that is written %s', (_, echo) => {
  expect(guardOf('k3y/a+b&c é=').mask(`Bad key "${echo}".`)).toBe('Bad key "[secret KEY]".')
})

it('masks a secret without the white space that a header drops', () => {
  expect(guardOf('k3y-of-the-shop\r\n').mask('Got k3y-of-the-shop.')).toBe('Got [secret KEY].')
})

it('masks a placeholder such as the password "x" only where it stands alone', () => {
  expect(guardOf('x').mask({ text: 'Next box: x' })).toEqual({ text: 'Next box: [secret KEY]' })
})

it('masks a long secret of many lines, and leaves a mask as it is', () => {
  const value = Array.from({ length: 1_500 }, (_, line) => `${line}\\"/+=`).join('\n')
  const guard = guardOf(value)
  guard.hide('secret', 'other')
  expect(guard.mask(guard.mask([value, JSON.stringify(value)]))).toEqual(['[secret KEY]', '"[secret KEY]"'])
})
