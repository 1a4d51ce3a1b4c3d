import { expect, it } from 'vitest'
import { readEvent } from './read-event.ts'

const FORM = 'application/x-www-form-urlencoded'

it.each([
  [FORM, 'From=%2B351+91&Body=Ol%C3%A1&tag=a&tag=b', { From: '+351 91', Body: 'Olá', tag: ['a', 'b'] }],
  [FORM, 'Body=100% sure', { Body: '100% sure' }],
  [FORM, '{"a":"b=c"}', { a: 'b=c' }],
  [FORM, '[ALERT] disk at used=98', '[ALERT] disk at used=98'],
  [undefined, 'Hello', 'Hello'],
  ['text/plain', 'a=1', 'a=1'],
  ['text/plain', '{"a":1}', { a: 1 }],
  ['text/plain; charset=ISO-8859-1', Buffer.from('Olá', 'latin1'), 'Olá'],
  ['application/xml', '<order id="1"/>', '<order id="1"/>'],
])('reads %s %s', async (type, body, event) => expect(await readEvent(Buffer.from(body), type)).toEqual(event))

it('reads a form with a file', async () => {
  const form = new FormData()
  form.set('subject', 'Olá')
  form.set('scan', new File([Buffer.from([255, 0, 1])], 'a.png', { type: 'image/png' }))
  const sent = new Response(form)
  expect(await readEvent(Buffer.from(await sent.arrayBuffer()), sent.headers.get('content-type'))).toEqual({
    subject: 'Olá',
    scan: { name: 'a.png', mediaType: 'image/png', size: 3 },
  })
})

it.each([
  [FORM, '{"a":1', /not valid JSON/],
  ['application/vnd.api+json', 'Hello', /not valid JSON/],
  [FORM, 'Body=Ol%E1', /"Body" is not in UTF-8/],
  ['text/plain', Buffer.from('Olá', 'latin1'), /utf-8/],
  ['multipart/form-data', 'a=1', /cannot be read as multipart/],
])('refuses %s %s', (type, body, cause) => expect(readEvent(Buffer.from(body), type)).rejects.toThrow(cause))
