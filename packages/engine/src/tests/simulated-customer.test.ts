import { checkProject, passAll, readJson, tallyOf, textOf, textParts, updateTool } from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { ModelError } from '../model-error.ts'
import { runAttempt } from './run-attempt.ts'
import { inMemoryTestHost } from './test-host.ts'

const parameters = { type: 'object', properties: { order: {}, amount: {} } }
const tools = { refund: { kind: 'custom', code: 'export default () => 1', parameters } }
const projectOf = (test) => ({ format: 1, name: 'shop', agents: { desk: { memory: {}, tools } }, tests: { test } })

const refund = (args) => [{ type: 'call', id: '', name: 'refund', arguments: args }]

/** Asks for the order's number, and refunds the one that it is given. */
function desk({ messages }) {
  const last = messages.at(-1)
  const order = /\d+/.exec(textOf(last))?.[0]
  if (last.role === 'tool') return 'It is refunded.'
  return order ? refund(`{"order":"${order}","amount":80}`) : 'Which order is it?'
}

/** Knows the number from its goal, and gives it only when asked. */
function customer({ system, messages }) {
  const heard = textOf(messages.at(-1))
  if (heard.includes('refunded')) return '[DONE]'
  return heard.includes('Which order') ? `It is ${/order (\d+)/.exec(system)[1]}.` : 'I want my money back.'
}

async function attempt(test, scripts = {}, simulated = false) {
  const requests = []
  async function generate(request) {
    requests.push(request)
    const role = /^Your role: (.*)/.exec(request.system)[1]
    const reply = { desk, 'Simulated Customer': customer, ...scripts }[role](request)
    const parts = typeof reply === 'string' ? textParts(reply) : reply
    return { message: { role: 'assistant', parts }, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const host = inMemoryTestHost({
    project: projectOf(test),
    resolveModel: async () => ({ provider: 'test', name: 'actor', simulated, generate }),
    tools: { call: async () => ({ status: 'completed', output: 'Receipt R-17' }) },
  })
  const result = await runAttempt(host, 'test', test, new AbortController().signal)
  const checks = result.turns.flatMap(({ checks }) => checks)
  return {
    ...result,
    requests,
    said: result.turns.map(({ message }) => message),
    unmet: checks.filter(({ outcome }) => outcome !== 'passed'),
  }
}

const goal = 'A refund of order 20817'
const refunding = (call) => ({ goal, expect: { calls: [{ tool: 'refund', ...call }] } })

describe('a simulated customer', () => {
  it('talks until it is done, and sees only the replies', async () => {
    const { outcome, said, turns, requests } = await attempt({
      ...refunding({ arguments: { order: 20817 } }),
      persona: 'Curt',
    })
    expect([outcome, said]).toEqual(['passed', ['I want my money back.', 'It is 20817.']])
    expect(turns[1]).toMatchObject({ writtenBy: 'actor', checks: [{ kind: 'calls', isOverall: true }] })
    const [ofCustomer, ofDesk] = [true, false].map((is) =>
      JSON.stringify(requests.filter(({ system }) => system.includes('Curt') === is)),
    )
    expect(ofCustomer).not.toMatch(/R-17|amount/)
    expect(ofDesk).not.toContain(goal)
  })

  it('goes on from fixed turns', async () => {
    const { outcome, said } = await attempt({ ...refunding(), turns: [{ message: 'Hello' }] })
    expect([outcome, said]).toEqual(['passed', ['Hello', 'It is 20817.']])
  })

  it('has its last words answered', async () => {
    const { outcome, said } = await attempt(refunding(), { 'Simulated Customer': () => 'Refund 20817. **[Done]**' })
    expect([outcome, said]).toEqual(['passed', ['Refund 20817.']])
  })

  it('fails a team that keeps it talking', async () => {
    const { said, unmet } = await attempt(
      { goal, maxTurns: 2, expect: { contains: ['order'] } },
      { desk: () => 'Which order?' },
    )
    expect(said).toHaveLength(2)
    expect(unmet).toMatchObject([{ outcome: 'failed', expected: 'the customer to be done within 2 messages' }])
  })

  it('has its goal judged, with every call, if nothing else is expected', async () => {
    const judge = ({ system, messages }) => {
      const { turns } = JSON.parse(textOf(messages[0]))
      const isMet = system.includes(goal) && turns.some(({ calls }) => calls.length > 0)
      return JSON.stringify({
        stamp: /"(s[0-9a-f]{6})"/.exec(system)[1],
        reason: 'So.',
        verdict: isMet ? 'pass' : 'fail',
      })
    }
    expect((await attempt({ goal }, { 'Test Judge': judge })).outcome).toBe('passed')
    expect((await attempt({ goal }, { 'Test Judge': judge, desk: () => 'It is refunded.' })).outcome).toBe('failed')
  })

  it('that cannot be played passes nothing', async () => {
    const test = { goal, expect: { neverCalls: ['refund'] } }
    const down = () => {
      throw new ModelError('model-error', 'It is down.')
    }
    expect((await attempt(test, { 'Simulated Customer': down })).unmet[0].actual).toContain('It is down.')
    expect((await attempt(test, { 'Simulated Customer': () => '[DONE]' })).outcome).toBe('failed')
    expect((await attempt(test, {}, true)).outcome).toBe('not-judged')
  })

  it('needs a goal', () => {
    const codes = (test) =>
      checkProject(projectOf(test)).flatMap(({ path, code }) => (path.startsWith('tests') ? code : []))
    expect([codes({ persona: 'Curt' }), codes({}), codes({ goal })]).toEqual([['empty-goal'], ['empty-test'], []])
  })
})

describe('an expected call', () => {
  const calling = (...calls) => ({
    desk: ({ messages }) => (messages.at(-1).role === 'tool' ? 'Done' : calls.flatMap(refund)),
  })
  const expecting = (call) => ({ turns: [{ message: 'Go', expect: { calls: [{ tool: 'refund', ...call }] } }] })

  it.each([
    ['{"order":"20817","amount":80.0}', '{"order":20817,"amount":80}', 'passed'],
    ['{"order":" Ab-1 "}', '{"order":"ab-*"}', 'passed'],
    ['{"order":{"id":1,"lines":[1,2]}}', '{"order":{"lines":[1,2]}}', 'passed'],
    ['{"order":[1,2]}', '{"order":[1]}', 'failed'],
    ['{"order":"007"}', '{"order":7}', 'failed'],
    ['{"order":9007199254740993}', '{"order":9007199254740992}', 'failed'],
    ['{"amount":80}', '{"order":"*"}', 'failed'],
    ['{"amount":0}', '{"amount":false}', 'failed'],
  ])('with %s, held against %s, has %s', async (args, expected, outcome) => {
    expect((await attempt(expecting({ arguments: readJson(expected) }), calling(args))).outcome).toBe(outcome)
  })

  it('says what the tool was called with, and with `once` allows no other call', async () => {
    const twice = calling('{"amount":800}', '{"amount":80}')
    expect((await attempt(expecting({ arguments: { amount: 80 } }), twice)).outcome).toBe('passed')
    expect((await attempt(expecting({ arguments: { amount: 80 }, once: true }), twice)).unmet).toMatchObject([
      {
        expected: 'one call of refund with {"amount":80}',
        actual: 'desk called it 2 times: with {"amount":800}, and with {"amount":80}.',
      },
    ])
  })

  it("follows its tool's new name", () => {
    const project = structuredClone(projectOf(refunding({ once: true })))
    updateTool(project, { section: 'agents', name: 'desk' }, 'refund', 'payBack', tools.refund)
    expect(project.tests.test.expect.calls).toEqual([{ tool: 'payBack', once: true }])
  })
})

it('gives how often all of k tries pass', () => {
  const tally = (passed, rest = 'failed') =>
    tallyOf(Array.from({ length: 5 }, (_, index) => (index < passed ? 'passed' : rest)))
  // Of five tries with three passes, 3 of the 10 pairs pass, and no four do.
  const rates = passAll([tally(5), tally(3), tally(4, 'pending'), tally(0, 'not-judged')])
  expect(rates.map(({ k, rate }) => [k, Number(rate.toFixed(6))])).toEqual([
    [1, 0.8],
    [2, 0.65],
    [4, 0.5],
    [5, 0.5],
  ])
  expect(passAll([])).toEqual([])
})
