import { setImmediate as nextTurn } from 'node:timers/promises'
import { executeRun, InMemoryConversation, ModelError } from '@baton/engine'
import {
  assistantMessage,
  checkProject,
  checkTurn,
  diagnose,
  filesOf,
  foldEvents,
  iterationBudget,
  planFork,
  planRetry,
  textOf,
  toRun,
} from '@baton/spec'
import { describe, expect, it } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { Toolbox } from '../tools/toolbox.ts'

const call = (name: string, args: object = {}) => ({
  role: 'assistant',
  parts: [{ type: 'call', id: '', name, arguments: JSON.stringify(args) }],
})
const refuse = () => {
  throw new ModelError('model-refused', 'No.')
}
const note = {
  kind: 'custom',
  code: '',
  hosts: ['example.com'],
  parameters: { type: 'object', properties: { text: {} } },
}
const sequence = (...stages: object[]) => ({ kind: 'sequence', stages })
const each = (agent: string, more: object = {}) => ({ agent, forEach: 'input', ...more })

/** An agent answers `role(task)`, unless `script` has a function for it. A custom tool adds its text to `noted`. */
function team(agents: object, script: Record<string, (task: string, isFirst: boolean) => unknown> = {}, more = {}) {
  const project = { format: 1, name: 'team', agents, ...more }
  const asked: { role: string; task: string; request: object }[] = []
  const noted: unknown[] = []
  const keys: string[] = []
  async function generate(request) {
    const role = /^Your role: (.*)/.exec(request.system)[1]
    const task = textOf(request.messages.findLast((message) => message.role === 'user'))
    asked.push({ role, task, request })
    const reply = (await script[role]?.(task, request.messages.at(-1).role === 'user')) || `${role}(${task})`
    const message = typeof reply === 'string' ? assistantMessage(reply) : reply
    return { message, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const toolbox = new Toolbox({ outbound: createOutboundClient(), secrets: async () => [] }).toolsFor({
    project,
    draft: true,
  })
  const write = ({ text }, step) =>
    step.effect(async ({ idempotencyKey }) => {
      noted.push(text)
      keys.push(idempotencyKey)
      return { status: 'completed', output: text }
    })
  const tools = {
    ...toolbox,
    call: (tool, args, step) => (tool.kind === 'custom' ? write(args, step) : toolbox.call(tool, args, step)),
  }
  const resolveModel = async () => ({ provider: 'test', name: 'test', simulated: false, generate })
  const conversation = new InMemoryConversation({ project, tools, resolveModel })
  const { files } = conversation

  async function send(message: unknown, attached: Record<string, string> = {}) {
    const attachments = []
    for (const [name, text] of Object.entries(attached)) {
      attachments.push({ name, mediaType: 'text/plain', size: text.length, sha256: await files.put(Buffer.from(text)) })
    }
    const [agent] = Object.keys(agents)
    const run = await conversation.createRun({ agent, message: JSON.stringify(message), attachments })
    return { ...run, ...(await run.advance()) }
  }
  async function goOn(events, on = project) {
    const log = conversation.logTo(events)
    const ports = { log, memory: conversation, files, tools, resolveModel, signal: new AbortController().signal }
    const ids = { id: crypto.randomUUID(), conversationId: conversation.id }
    const state = await executeRun({ ...ids, ...ports, project: on, events: [...events] }).done
    return { ...toRun(ids, state), state, events }
  }
  const retry = ({ id, events }, now = project) => goOn(planRetry({ id, project, events }, now), now)
  const tasksOf = (wanted: string) => asked.flatMap(({ role, task }) => (role === wanted ? task : []))
  const textOfFile = async ({ sha256 }) =>
    Buffer.from(await files.get(sha256))
      .toString()
      .replace('\ufeff', '')
  return { project, conversation, send, goOn, retry, asked, tasksOf, noted, keys, textOfFile }
}

describe('a For each stage', () => {
  it('works some at a time, and hands on the answers in the order of the list', async () => {
    let [atWork, most] = [0, 0]
    async function work(task: string) {
      most = Math.max(most, ++atWork)
      for (let turn = task.endsWith('a') ? 30 : 3; turn > 0; turn--) await nextTurn()
      atWork--
    }
    const stages = [
      { agent: 'lister' },
      each('work', { forEach: 'previous.all', task: 'See {{ item }}', concurrency: 2 }),
    ]
    const { send } = team(
      { all: sequence(...stages, { agent: 'sum' }), lister: {}, work: {}, sum: {} },
      { lister: () => '```json\n{"all": ["a", "b", "c"]}\n```', work },
    )
    expect((await send('Go')).output).toBe('sum(["work(See a)","work(See b)","work(See c)"])')
    expect(most).toBe(2)
  })

  it('fills in columns of any name, and writes the table without a model', async () => {
    const task = '{{ item.Société name }}/{{item["No. of staff"]}}/{{ item.no. of STAFF }}/{{ item.Size (m²) }}'
    const save = {
      kind: 'function',
      function: 'createFile',
      hidden: true,
      inputs: { name: '"out.csv"', content: 'table' },
    }
    const { send, project, tasksOf, textOfFile, asked } = team(
      {
        all: sequence(each('work', { forEach: 'rows()', task }), { agent: 'sum', task: 'Done' }),
        work: {},
        sum: { before: [{ tool: 'save' }], tools: { save } },
      },
      { work: (task) => (task.startsWith('B') ? refuse() : 'fine') },
    )
    expect(checkProject(project)).toEqual([])
    const run = await send('Go', { 'Mine.CSV': 'Société name,No. of staff,Size (m²)\nA,7,x\nB,8,y', 'notes.txt': 'Hi' })
    expect(tasksOf('work')).toEqual(['A/7/7/x', 'B/8/8/y'])
    expect(asked[0].request.messages.flatMap(filesOf)).toEqual([])
    expect((await textOfFile(run.state.made[0])).trim().split(/\r?\n/)).toEqual([
      'Société name,No. of staff,Size (m²),answer,error',
      'A,7,x,fine,',
      'B,8,y,,This item failed (model-refused).',
    ])
  })

  it.each([
    ['rows()', {}, 'no-table', 'No file is attached'],
    ['rows()', { 'a.csv': 'x\n1', 'b.csv': 'x\n2' }, 'no-table', 'several: a.csv, b.csv'],
    ['rows("c.csv")', { 'a.csv': 'x\n1' }, 'no-table', 'The files are: a.csv'],
    ['rows("a.csv")', { 'a.csv': 'y\n1' }, 'unknown-column', 'The items have: y'],
    ['rows()', { 'a.csv': `x${'\n1'.repeat(200)}` }, 'run-limit', 'at least 201 model calls'],
    ['rows()', { 'a.csv': `x${'\n1'.repeat(10_001)}` }, 'too-many-items', 'at most 10,000'],
    ['rows().filter(r, r.X == "1")', { 'a.csv': 'x,y\n1,2' }, 'unknown-column', 'The columns are: x, y.'],
    ['rows().filter(r, r.x > 0)', { 'a.csv': 'x\n1' }, 'not-a-list', 'write number(row.Price)'],
    ['rows().filter(r, number(r.x) > 0)', { 'a.csv': 'x\n1.2M' }, 'not-a-list', '"1.2M" is not a number'],
    ['rows().filter(r, r.x == 1)', { 'a.csv': 'x\n1' }, 'not-a-list', 'write number(row.x)'],
    ['rows().filter(r, -1 != r["x"])', { 'a.csv': 'x\n1' }, 'not-a-list', 'The column x holds text'],
    ['previous', {}, 'not-a-list', 'Response Type'],
    ['previous.all', {}, 'not-a-list', 'previous.all is none'],
  ])('spends nothing on %s that cannot work (%#)', async (forEach, files, code, words) => {
    const { send, asked } = team({
      all: sequence(each('work', { forEach, task: '{{ item.x }}' }), { agent: 'work' }),
      work: {},
    })
    expect((await send('Go', files)).error).toEqual({ code, message: expect.stringContaining(words) })
    expect(asked).toEqual([])
  })

  it.each([
    ['> 1000', ['A']],
    ['<= 1000', ['C']],
    ['== 900', ['C']],
  ])('picks rows by an amount that is %s, and passes over an empty cell', async (comparison, names) => {
    const forEach = `rows().filter(row, number(row.Sales) ${comparison})`
    const { send, tasksOf } = team({ all: sequence(each('work', { forEach, task: '{{ item.Name }}' })), work: {} })
    await send('Go', { 'a.csv': 'Name,Sales\nA,"$1,200.50"\nB,\nC,900' })
    expect(tasksOf('work')).toEqual(names)
  })

  it('answers an empty list with one, and fails if every item does', async () => {
    const { send } = team({ all: sequence(each('work')), work: {} }, { work: refuse })
    expect((await send([])).output).toEqual([])
    expect((await send([1, 2])).error.message).toContain('All 2 items failed. The first: No.')
  })

  it('gives an item only the files that it names, and later stages those that it makes', async () => {
    const make = { kind: 'function', function: 'createFile' }
    const agents = (more) => ({
      all: sequence(each('work', { forEach: 'files()', concurrency: 1, ...more }), { agent: 'sum' }),
      work: { tools: { make } },
      sum: {},
    })
    const script = { work: (task, isFirst) => isFirst && call('make', { name: `${task}.md`, content: task }) }
    const seen = async (more) => {
      const { send, asked } = team(agents(more), script)
      await send('Go', { a: 'One', b: 'Two' })
      return [asked[0], asked.at(-1)].map(({ request }) =>
        request.messages
          .flatMap(filesOf)
          .map(({ name }) => name)
          .sort(),
      )
    }
    expect(await seen({})).toEqual([['a'], ['a', 'a.md', 'b', 'b.md']])
    expect((await seen({ passFiles: true }))[0]).toEqual(['a', 'b'])
  })

  it("keeps items from each other's memory, variables and side effects, through a hand-off too", async () => {
    const keep = { ...note, hidden: true, inputs: { text: 'item' }, set: { own: 'result', count: 'vars.count + 1' } }
    const { send, asked, project } = team(
      {
        all: sequence(each('work', { concurrency: 2 }), { agent: 'sum', task: '{{ vars.count }}' }),
        work: {
          memory: {},
          before: [{ tool: 'keep' }, { tool: 'pass' }],
          tools: { keep, pass: { kind: 'handoff', agent: 'next' } },
        },
        next: { instructions: 'Own: {{ vars.own }}' },
        sum: {},
      },
      { next: (task) => task === 'a' && refuse() },
      { variables: { own: { type: 'string' }, count: { type: 'number' } } },
    )
    expect(checkProject(project)).toEqual([])
    expect((await send(['a', 'b', 'c'])).output).toBe('sum(3)')
    const seen = asked.slice(0, 3).map(({ task, request }) => [task, request.system.at(-1), request.messages.length])
    expect(seen).toEqual(['a', 'b', 'c'].map((item) => [item, item, 1]))
  })

  it('goes on with the others while an item waits for approval, and can be cancelled', async () => {
    const agents = {
      all: sequence(each('work', { concurrency: 2 })),
      work: { tools: { note: { ...note, approval: { when: 'item != "c"' } } } },
    }
    const { send, noted, conversation } = team(agents, { work: (text, isFirst) => isFirst && call('note', { text }) })
    const run = await send(['a', 'b', 'c'])
    expect([run.status, noted]).toEqual(['waiting', ['c']])
    expect(run.approvals.map(({ agentPath }) => agentPath)).toEqual([
      ['all', 'work'],
      ['all', 'work'],
    ])
    expect(run.events.filter(({ earlier }) => earlier)).toEqual([])
    run.decide(run.approvals[1].id, { decision: 'approve', by: 'test' })
    expect((await run.advance()).forEach).toMatchObject([{ items: 3, completed: 2 }])
    expect((await run.advance(AbortSignal.abort())).status).toBe('cancelled')
    expect([noted, (await conversation.state()).unanswered.length]).toEqual([['c', 'b'], 2])
  })

  it('goes on from any point of its log without doing an item twice', async () => {
    const agents = { all: sequence(each('work', { concurrency: 2 })), work: { tools: { note } } }
    const script = { work: (text, isFirst) => isFirst && call('note', { text }) }
    const { events, output } = await team(agents, script).send(['a', 'b', 'c'])
    for (let length = 1; length < events.length; length++) {
      const { goOn, noted } = team(agents, script)
      const begun = foldEvents(events.slice(0, length)).acted.map((span) => span.arguments.text)
      expect((await goOn(events.slice(0, length))).output).toEqual(output)
      expect([...begun, ...noted].sort()).toEqual(['a', 'b', 'c'])
    }
  })

  it('forks from one item, and reuses the others', async () => {
    const { send, goOn, project, tasksOf } = team({ all: sequence(each('work'), { agent: 'sum' }), work: {}, sum: {} })
    const { id, events } = await send(['a', 'b', 'c'])
    const fork = await goOn(planFork({ id, project, events }, project, { spanId: 'a.n1.i2', input: 'x' }).events)
    expect([fork.output, tasksOf('work')]).toEqual(['sum(["work(a)","work(x)","work(c)"])', ['a', 'b', 'c', 'x']])
  })
})

describe('a retry', () => {
  const failsOnce = (...tasks: string[]) => {
    const left = new Set(tasks)
    return (task: string) => left.delete(task) && refuse()
  }

  it('does only the failed items again, and then what follows them, under new keys', async () => {
    const post = { ...note, hidden: true, inputs: { text: 'previous' } }
    const { send, retry, tasksOf, noted, keys } = team(
      {
        all: sequence(each('work'), { agent: 'sum' }),
        work: {},
        sum: { before: [{ tool: 'send' }], tools: { send: post } },
      },
      { work: failsOnce('b') },
    )
    const first = await send(['a', 'b', 'c'])
    expect(first.forEach).toMatchObject([{ items: 3, completed: 2, failed: [{ number: 2, label: 'b' }] }])
    expect(first.events.at(-1).failedItems).toEqual({ count: 1, of: 3 })
    expect(checkTurn(first.state)).toMatchObject([{ outcome: 'failed', spanId: 'a.n1.i2' }])
    const second = await retry(first)
    expect(tasksOf('work')).toEqual(['a', 'b', 'c', 'b'])
    expect(noted).toEqual([
      ['work(a)', { item: 'b', error: 'This item failed (model-refused).' }, 'work(c)'],
      ['work(a)', 'work(b)', 'work(c)'],
    ])
    expect(new Set(keys).size).toBe(2)
    expect(() => retry(second)).toThrow('has failed items')
  })

  it('follows an item along a chain of stages, and refuses to act twice on another list', async () => {
    const agents = (forEach: string) => ({
      all: sequence(each('work'), each('mail', { forEach })),
      work: {},
      mail: { tools: { note } },
    })
    const mail = (text, isFirst) => isFirst && call('note', { text })
    const { send, retry, noted } = team(agents('previous'), { work: failsOnce('b'), mail })
    const first = await send(['a', 'b', 'c'])
    expect([first.output[1], first.events.at(-1).failedItems]).toEqual([
      { item: 'b', error: 'This item failed (failed-earlier).' },
      { count: 1, of: 3 },
    ])
    expect((await retry(first)).output).toEqual(['mail(work(a))', 'mail(work(b))', 'mail(work(c))'])
    expect(noted).toEqual(['work(a)', 'work(c)', 'work(b)'])

    const other = team(agents('previous.filter(item, item != "")'), { work: failsOnce('b'), mail })
    const run = await other.send(['a', 'b'])
    expect(() => other.retry(run)).toThrow('mail has since acted')
  })

  it('tells a calling agent of failed items, and adds a turn to its memory', async () => {
    const { send, retry, asked, conversation } = team(
      { desk: { memory: {}, tools: { all: { kind: 'agent', agent: 'all' } } }, all: sequence(each('work')), work: {} },
      { desk: (task, isFirst) => isFirst && call('all', { task }), work: failsOnce('b') },
    )
    const result = () => textOf(asked.at(-1).request.messages.at(-1))
    const first = await send(['a', 'b'])
    expect(result()).toContain('1 of 2 items failed')
    await retry(first)
    expect([result(), (await conversation.latest('desk', 9)).total]).toEqual(['["work(a)","work(b)"]', 2])
  })

  it('gives a failed item the task as it is now', async () => {
    const { send, retry, project } = team({ all: sequence(each('work')), work: {} }, { work: failsOnce('b') })
    const edited = { ...project, agents: { ...project.agents, all: sequence(each('work', { task: 'New' })) } }
    expect((await retry(await send(['a', 'b']), edited)).output).toEqual(['work(a)', 'work(New\n\nb)'])
  })

  it('keeps the finished items once the limit that ended the run is raised', async () => {
    const { send, retry, project, tasksOf } = team(
      {
        all: sequence(each('work', { concurrency: 1 })),
        work: { tools: { sum: { kind: 'function', function: 'calculate' } } },
      },
      { work: (_, isFirst) => isFirst && call('sum', { expression: '1' }) },
      { limits: { modelCalls: 4 } },
    )
    const first = await send(['a', 'b', 'c'])
    expect(first.error.code).toBe('run-limit')
    expect((await retry(first, { ...project, limits: {} })).output).toEqual(['work(a)', 'work(b)', 'work(c)'])
    expect(tasksOf('work').join('')).toBe('aabbcc')
  })
})

it('finds the problems of a For each stage before it runs', () => {
  const projectOf = (stage: object, work = {}, maxItems?: number) => ({
    format: 1,
    name: 'team',
    agents: {
      all: sequence({ agent: 'lister' }, { agent: 'work', ...stage }),
      lister: { responseType: { type: 'array', maxItems } },
      work,
    },
  })
  const codes = (...given: [object, object?]) => checkProject(projectOf(...given)).map(({ code }) => code)
  expect(codes({ forEach: '"a"' })).toEqual(['not-a-list'])
  expect(codes({ forEach: 'item' })).toEqual(['invalid-expression'])
  expect(codes({ forEach: 'vars.gone' })).toContain('invalid-expression')
  expect(codes({ task: '{{ item.name }}' })).toEqual(['no-list'])
  expect(codes({}, { instructions: [{ when: 'size(rows()) > 0', text: '' }] })).toEqual(['invalid-condition'])

  const findings = (maxItems?: number) => diagnose(projectOf({ forEach: 'previous' }, {}, maxItems))
  expect(findings(30)).toEqual([])
  expect(findings(300)).toMatchObject([{ code: 'long-list', fix: { path: ['limits', 'modelCalls'] } }])
  expect(findings()[0].message).toContain('room for about 199')
  expect(iterationBudget(projectOf({ forEach: 'previous' }, {}, 30)).modelCalls).toBe(10 + 30 * 10)
})
