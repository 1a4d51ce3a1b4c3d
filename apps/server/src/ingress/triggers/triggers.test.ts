import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { callingOnce, gate, hang } from '../../testing/scripts.ts'

const baton = setUpAccountsServer()

const refused = (status, code) => ({ status, body: { error: { code } } })

async function publish(trigger, desk = {}) {
  const name = await baton.createProject({
    agents: { desk },
    triggers: { chat: { kind: 'chat', agent: 'desk' }, other: { agent: 'desk', ...trigger } },
  })
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).body).toEqual({ version: 1 })
  return name
}

describe('an http trigger', () => {
  async function endpoint(keys = {}, desk = {}) {
    const name = await publish({ kind: 'http', path: '/desk/orders', ...keys }, desk)
    return { name, url: `/p/${name}/desk/orders`, key: await baton.key(name) }
  }

  it('fills its task from the body, and answers in the type of its agent', async () => {
    baton.script = ({ lastMessage }) => JSON.stringify({ told: lastMessage.content })
    const responseType = { type: 'object', properties: { told: { type: 'string' } } }
    const { url, key } = await endpoint({ task: 'Check order {{ event.order.id }}.' }, { responseType })
    const { status, body } = await key.send('POST', url, { order: { id: 20817 } })
    expect(status).toBe(200)
    expect(body).toEqual({ runId: expect.any(String), status: 'completed', output: { told: 'Check order 20817.' } })
  })

  it('takes any JSON, a form or nothing, and says what is wrong with the rest', async () => {
    baton.script = ({ lastMessage }) => lastMessage.content
    const { url, key } = await endpoint()
    for (const [sent, output] of [
      ['[1,2]', '[1,2]'],
      ['\uFEFF"Hi"', 'Hi'],
      ['0', '0'],
      [undefined, '{}'],
    ]) {
      expect((await key.send('POST', `${url}/`, sent)).body.output).toBe(output)
    }
    const form = { 'content-type': 'application/x-www-form-urlencoded' }
    expect((await key.send('POST', url, 'From=desk&Body=hi', form)).body.output).toBe('{"From":"desk","Body":"hi"}')
    expect(await key.send('POST', url, '{"a":', form)).toMatchObject(refused(400, 'invalid-json'))
    expect((await key.send('POST', url, 'null')).body.error.code).toBe('empty-message')
    expect((await key.send('POST', url, `${'['.repeat(9_000)}${']'.repeat(9_000)}`)).body.error.code).toBe('too-deep')
    expect(await key.send('POST', url, { text: 'x'.repeat(1_100_000) })).toMatchObject(refused(413, 'too-large'))
    expect(await key.send('POST', `${url}/chat`, {})).toMatchObject(refused(404, 'trigger-not-found'))
    expect(await key.send('POST', `${url}s`, {})).toMatchObject(refused(404, 'trigger-not-found'))
  })

  it('obeys its access, and shows a run only to its caller', async () => {
    const closed = await endpoint()
    const open = await endpoint({ access: 'public' })
    expect(await baton.stranger.send('POST', closed.url, {})).toMatchObject(refused(401, 'key-needed'))
    expect(await open.key.send('POST', closed.url, {})).toMatchObject(refused(403, 'forbidden'))
    const { body, headers } = await baton.stranger.send('POST', open.url, {})
    const read = (sent?) => baton.stranger.send('GET', `${open.url}/runs/${body.runId}`, undefined, sent)
    expect((await read({ 'baton-visitor': headers.get('baton-visitor') })).body.output).toBe('OK')
    expect((await read()).status).toBe(404)
  })

  it('starts one run for one Idempotency-Key', async () => {
    const { url, key } = await endpoint()
    const post = (id) => key.send('POST', url, { id }, { 'idempotency-key': 'delivery-1' })
    const [first, second] = await Promise.all([post(1), post(1)])
    expect(second.body).toEqual(first.body)
    expect(baton.model.requests).toHaveLength(1)
    expect((await post(2)).body.error.code).toBe('idempotency-mismatch')
  })

  it('answers 202 while it waits for an approval, with where the answer will be', async () => {
    baton.script = callingOnce(['refund'])
    const refund = { kind: 'custom', code: "export default () => 'Refunded'", approval: true }
    const { url, key } = await endpoint({}, { tools: { refund } })
    const { status, body, headers } = await key.send('POST', url, {})
    expect([status, body]).toEqual([202, { runId: body.runId, status: 'waiting', url: headers.get('location') }])
    await baton.decide((await baton.getRun(body.runId)).approvals[0].id)
    await baton.ended(body.runId)
    expect((await key.send('GET', body.url)).body).toEqual({
      runId: body.runId,
      status: 'completed',
      output: 'Refunded',
    })
  })

  it('answers at once with wait=false, and can be cancelled', async () => {
    baton.script = hang
    const { url, key } = await endpoint()
    const { status, body } = await key.send('POST', `${url}?wait=false`, {})
    expect(status).toBe(202)
    expect((await key.send('POST', `${body.url}/cancel`)).body.status).toBe('cancelled')
  })

  it('answers 502 for a run that failed, without the cause', async () => {
    baton.script = () => 'Not a number'
    const { url, key } = await endpoint({}, { responseType: { type: 'number' } })
    expect(await key.send('POST', url, {})).toMatchObject(refused(502, 'run-failed'))
  })
})

it('a server runs a live schedule when its clock gets there', async () => {
  const told = gate<string>()
  baton.script = ({ lastMessage }) => {
    if (lastMessage.content.startsWith('It is')) told.open(lastMessage.content)
    return 'OK'
  }
  await publish({ kind: 'schedule', cron: '0 9 1 6 *', timeZone: 'Asia/Tokyo' })
  onTestFinished(() => void vi.useRealTimers())
  vi.setSystemTime('2099-06-01T00:00:00Z')
  expect(await told.opened).toBe('It is 09:00 on Monday, 2099-06-01. Carry out your instructions.')
})
