import { setImmediate as nextTurn } from 'node:timers/promises'
import {
  assistantMessage,
  foldEvents,
  newEvent,
  pendingApprovals,
  planFork,
  planRetry,
  textOf,
  toolCallsOf,
} from '@baton/spec'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { decisionEvent, executeRun, ModelError } from './index.ts'

const AGENTS = 4
const UNKNOWN = /^Error: .*its outcome is unknown.*/
/** What a failed agent had done, which depends on where its run was cut. */
const TOLD = /\n+(\[Your earlier work|These calls had been made).*/s

/** Agent n calls agents after it, so there is no cycle, and tools that write or read. It may end with a hand-off, or be a sequence. */
const hierarchy = fc
  .tuple(
    ...Array.from({ length: AGENTS }, (_, n) =>
      fc.record({
        memory: fc.boolean(),
        parallelTools: fc.boolean(),
        control: fc.constantFrom('none', 'none', 'handoff', 'before', 'sequence'),
        fails: n === 0 ? fc.constant(false) : fc.constantFrom(false, false, true),
        calls: fc.array(
          fc.record({
            to: fc.oneof(fc.integer({ min: n + 1, max: AGENTS }), fc.constantFrom('write', 'read')),
            gate: fc.constantFrom('none', 'approve', 'reject'),
          }),
          { minLength: n === 0 ? 2 : 0, maxLength: 2 },
        ),
      }),
    ),
  )
  .map((agents) => [...agents, { calls: [] }])

const toolFor = (to) =>
  Number.isInteger(to) ? { kind: 'agent', agent: `a${to}` } : { kind: 'custom', code: to, idempotent: to === 'read' }

function projectOf(agents) {
  const toolsOf = (calls) =>
    calls.map(({ to, gate }, n) => [`${gate}${n}`, { ...toolFor(to), approval: gate !== 'none' }])
  const entries = agents.map(({ memory, parallelTools, fails, calls, control }, n) => {
    if (control === 'sequence') {
      const stages = [n + 1, AGENTS].map((to, stage) => ({
        agent: `a${to}`,
        task: `{{ input }}/${stage}:{{ previous }}`,
      }))
      return [`a${n}`, { kind: 'sequence', stages }]
    }
    const tools = Object.fromEntries(toolsOf(calls))
    if (control === 'handoff') tools.onward = { kind: 'handoff', agent: `a${n + 1}` }
    if (control === 'before') tools.approve9 = { kind: 'variables', variables: [], hidden: true, approval: true }
    const before = control === 'before' ? [{ tool: 'approve9', when: 'false' }, { tool: 'approve9' }] : []
    const role = `${fails ? 'failing' : 'working'} a${n}`
    return [`a${n}`, { role, memory: memory ? {} : undefined, parallelTools, before, tools }]
  })
  return { format: 1, name: 'random', agents: Object.fromEntries(entries) }
}

/** Calls every tool once, then answers with the results. A task is the path of calls that led to it, and so is unique. */
function modelThatLogsTo(asked) {
  async function generate({ system, messages, tools }) {
    const called = messages.flatMap((message) => toolCallsOf(message).map(({ id }) => id))
    expect(messages.flatMap((message) => message.callId ?? [])).toEqual(called)

    const turn = messages.slice(messages.findLastIndex(({ role }) => role === 'user'))
    const task = textOf(turn[0]).replace(TOLD, '')
    const [, agent] = / (a\d)/.exec(system)
    const hasCalled = turn.some((message) => toolCallsOf(message)[0]?.arguments.includes(`${task}/${agent}.`))
    asked.push(`${task} ${agent} #${hasCalled ? 2 : 1}`)
    await nextTurn()
    const usage = { inputTokens: 1, outputTokens: 1 }
    if (!hasCalled && tools.length > 0) {
      const toolCalls = tools.map(({ name }) => ({
        type: 'call',
        id: '',
        name,
        arguments: JSON.stringify({ task: `${task}/${agent}.${name}` }),
      }))
      return { message: { role: 'assistant', parts: toolCalls }, finishReason: 'stop', usage }
    }
    if (system.includes('failing')) throw new ModelError('broken', 'The model is broken.')
    const results = turn.flatMap((message) =>
      message.role === 'tool' ? textOf(message).replace(TOLD, '').replace(UNKNOWN, 'done') : [],
    )
    return { message: assistantMessage(`${task}(${results})`), finishReason: 'stop', usage }
  }
  return { provider: 'test', name: 'test', simulated: false, generate }
}

/** Takes a run from a stored log and memory to its end, deciding the newest approval whenever it waits. */
async function finish(project, stored) {
  const events = [...stored.events]
  const turns = [...stored.turns]
  const asked = []
  const performed = []
  const turnsOf = (agentId) => turns.filter((turn) => turn.agentId === agentId).map((turn) => turn.messages)
  const ports = {
    resolveModel: async () => modelThatLogsTo(asked),
    tools: {
      async call({ kind, agent, code }, { task }, step) {
        if (kind === 'agent') return step.delegate({ agent, task, passContext: false })
        if (kind !== 'custom') return { status: 'completed', output: 'done', writes: { handoff: agent && { agent } } }
        return step.effect(async () => {
          const stored = [...foldEvents(events).open].find((span) => span.arguments?.task === task)
          expect(stored.dispatched ?? false).toBe(code === 'write')
          performed.push(task)
          await nextTurn()
          return { status: 'completed', output: 'done' }
        })
      },
    },
    log: {
      async append({ events: appended, turns: added }) {
        events.push(...appended)
        for (const turn of added) {
          expect(turn.number).toBe(turnsOf(turn.agentId).length + 1)
          turns.push(turn)
        }
      },
    },
    memory: {
      latest: async (agentId, limit) => ({ turns: turnsOf(agentId).slice(-limit), total: turnsOf(agentId).length }),
      state: async () => undefined,
      read: async (agentId, { from, to }) => turnsOf(agentId).slice(from - 1, to),
    },
  }
  for (;;) {
    const state = await executeRun({ project, events: [...events], signal: new AbortController().signal, ...ports })
      .done
    if (state.status !== 'waiting') return { state, events, turns, asked, performed }
    const { approvalId, name } = pendingApprovals(state).at(-1)
    events.push(decisionEvent(state, approvalId, { decision: name.slice(0, -1), by: 'test' }))
  }
}

const start = () => ({ events: [newEvent('run.created', null, { agent: 'a0', message: 'top' })], turns: [] })

/** As `modelThatLogsTo` writes them down. */
const endedModelCalls = (spans) =>
  [...spans.values()].flatMap(({ kind, id, parentId, endedAt }) =>
    kind === 'model' && endedAt ? `${spans.get(parentId).task} ${spans.get(parentId).name} #${id.at(-1)}` : [],
  )

it('comes to the same end after a crash at any event, and repeats no finished step', async () => {
  await fc.assert(
    fc.asyncProperty(hierarchy, async (agents) => {
      const project = projectOf(agents)
      const whole = await finish(project, start())
      expect(whole.state.error?.code ?? 'broken').toBe('broken')
      expect(new Set(whole.asked).size).toBe(whole.asked.length)

      for (let length = 1; length <= whole.events.length; length++) {
        const events = JSON.parse(JSON.stringify(whole.events.slice(0, length)))
        const { spans } = foldEvents(events)
        const ended = [...spans.values()].filter((span) => span.endedAt)
        const remembered = ended.filter((span) => span.memory && span.status === 'completed').length

        const resumed = await finish(project, { events, turns: whole.turns.slice(0, remembered) })
        expect([resumed.state.output, resumed.state.error]).toEqual([whole.state.output, whole.state.error])
        expect([...endedModelCalls(spans), ...resumed.asked].sort()).toEqual(whole.asked.toSorted())

        const calls = [...spans.values()].filter(
          (span) => span.toolKind === 'custom' && span.error?.code !== 'rejected',
        )
        const notToRepeat = calls.flatMap((span) => (span.endedAt || span.dispatched ? span.arguments.task : []))
        expect([...notToRepeat, ...resumed.performed].sort()).toEqual(whole.performed.toSorted())
        const unknown = [...resumed.state.spans.values()].filter((span) => span.error?.code === 'outcome-unknown')
        expect(unknown.map(({ id }) => id)).toEqual(
          calls.flatMap((span) => (span.dispatched && !span.endedAt ? span.id : [])),
        )
        expect([resumed.turns.length, resumed.state.open.size]).toEqual([whole.turns.length, 0])
      }
    }),
    { seed: 7, numRuns: 60 },
  )
}, 180_000)

it('repeats no side effect when it is tried again after a failure or a cancel at any event', async () => {
  const error = { code: 'run-limit', message: 'Out of time.' }
  const endings = [
    [newEvent('run.cancelled', null, {})],
    [newEvent('agent.failed', 'a', { error }), newEvent('run.failed', null, { error })],
  ]
  await fc.assert(
    fc.asyncProperty(hierarchy, async (agents) => {
      const project = projectOf(agents)
      const whole = await finish(project, start())
      const writes = ({ spans }) => [...spans.values()].flatMap((span) => (span.dispatched ? span.arguments.task : []))
      for (let length = 1; length < whole.events.length; length++) {
        const cut = JSON.parse(JSON.stringify(whole.events.slice(0, length)))
        const before = foldEvents(cut)
        const remembered = [...before.spans.values()].filter((span) => span.memory && span.status === 'completed')
        for (const ending of endings) {
          const events = planRetry({ id: 'first', project, events: [...cut, ...ending] }, project)
          const again = await finish(project, { events, turns: whole.turns.slice(0, remembered.length) })
          expect(again.performed.filter((task) => writes(before).includes(task))).toEqual([])
          expect(writes(again.state).sort()).toEqual(writes(whole.state).sort())
          expect([again.state.output, again.state.error]).toEqual([whole.state.output, whole.state.error])
          expect([again.turns.length, again.state.open.size]).toEqual([whole.turns.length, 0])
        }
      }
    }),
    { seed: 13, numRuns: 30 },
  )
}, 180_000)

it('comes to the same end in a fork from any span, and does again exactly what it does not reuse', async () => {
  await fc.assert(
    fc.asyncProperty(hierarchy, async (agents) => {
      const project = projectOf(agents)
      const whole = await finish(project, start())
      for (const spanId of whole.state.spans.keys()) {
        const { events } = planFork({ id: 'whole', project, events: whole.events }, project, { spanId })
        const { spans } = foldEvents(events)
        const reused = [...spans.values()].filter((span) => span.reused)
        const turns = whole.turns.filter(({ agentId, number }) =>
          reused.some(
            (span) => span.agentId === agentId && span.status === 'completed' && span.memory?.to + 1 === number,
          ),
        )
        const fork = await finish(project, { events, turns })

        expect(spans.get(spanId)?.reused).toBeUndefined()
        expect([fork.state.output, fork.state.error]).toEqual([whole.state.output, whole.state.error])
        expect([...endedModelCalls(spans), ...fork.asked].sort()).toEqual(whole.asked.toSorted())
        const kept = reused.flatMap((span) => (span.toolKind === 'custom' && !span.error ? span.arguments.task : []))
        expect([...kept, ...fork.performed].sort()).toEqual(whole.performed.toSorted())
        expect([fork.turns.length, fork.state.open.size]).toEqual([whole.turns.length, 0])
      }
    }),
    { seed: 11, numRuns: 25 },
  )
})

it('calls no model before its step is stored, and stops when the log refuses a write', async () => {
  const asked = []
  const { done } = executeRun({
    project: projectOf([{ calls: [] }]),
    events: start().events,
    log: { append: () => Promise.reject(new Error('Not yours any more')) },
    memory: { state: async () => undefined },
    resolveModel: async () => modelThatLogsTo(asked),
    signal: new AbortController().signal,
  })
  await expect(done).rejects.toThrow('Not yours any more')
  expect(asked).toEqual([])
})
