import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, it, onTestFinished } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { Toolbox } from '../../tools/toolbox.ts'
import { adapter } from './index.ts'

async function testBroker(hosts: string[], addressRule?) {
  let connections = 0
  const server = createServer((socket) => {
    connections++
    socket.on('error', () => {}).once('data', () => socket.resetAndDestroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const secrets = async () => [{ name: 'KAFKA', value: 'a password', hosts }]
  const toolbox = new Toolbox({ outbound: createOutboundClient({ addressRule }), secrets })
  const brokers = `127.0.0.1:${server.address().port}`
  const trigger = {
    kind: 'kafka',
    agent: 'desk',
    brokers,
    topic: 'orders',
    username: 'baton',
    password: { secret: 'KAFKA' },
  }
  const step = { signal: new AbortController().signal }
  const { message } = await toolbox
    .explore({ project: {} }, step, (use) => adapter.test(trigger, use))
    .catch((error) => error)
  return { message, connections }
}

it('survives a broker that resets the connection in the middle of signing in', async () => {
  expect((await testBroker(['127.0.0.1'])).message).toMatch(/closed.*check the settings under Security/)
})

it("connects to no broker that the address rules or the password's hosts leave out", async () => {
  expect(await testBroker(['127.0.0.1'], () => 'not allowed')).toEqual({
    message: expect.stringContaining('is not allowed'),
    connections: 0,
  })
  expect(await testBroker(['kafka.example.com'])).toEqual({
    message: expect.stringContaining('may be sent only to'),
    connections: 0,
  })
})
