import { InMemoryConversation } from '@baton/engine'
import {
  answerFiles,
  assistantMessage,
  filePartsOf,
  filesOf,
  foldEvents,
  partsOfText,
  READ_FILE_TOOL,
  textOf,
} from '@baton/spec'
import { expect, it } from 'vitest'
import { createOutboundClient } from '../outbound/outbound-client.ts'
import { Toolbox } from '../tools/toolbox.ts'

const call = (name: string, args: object) => ({
  role: 'assistant',
  parts: [{ type: 'call', id: '', name, arguments: JSON.stringify(args) }],
})
const ask = (agent: string) => ({ kind: 'agent', agent })

/** `script` has each agent's responses in turn, by its role. The tool `make` offers a report, or returns a download. */
function team(agents: object, script: Record<string, object[]>) {
  const project = { format: 1, name: 'shop', agents }
  const requests: Record<string, object[]> = {}
  const generate = async (request) => {
    const role = /^Your role: (.*)/.exec(request.system)[1]
    requests[role] = [...(requests[role] ?? []), request]
    const message = script[role]?.shift() ?? assistantMessage('Done')
    return { message, finishReason: 'stop', usage: { inputTokens: 1, outputTokens: 1 } }
  }
  const toolbox = new Toolbox({ outbound: createOutboundClient(), secrets: async () => [] }).toolsFor({
    project,
    draft: true,
  })
  async function make({ text, download }, step) {
    const about = download ? { name: download } : { name: 'report.txt', isOffered: true }
    const file = await step.files.add({ ...about, mediaType: 'text/plain' }, Buffer.from(text))
    return { status: 'completed', output: file.name }
  }
  const tools = {
    ...toolbox,
    call: (tool, args, step) => (tool.kind === 'custom' ? make(args, step) : toolbox.call(tool, args, step)),
  }
  const resolveModel = async () => ({ provider: 'test', name: 'test', simulated: false, generate })
  const conversation = new InMemoryConversation({ project, tools, resolveModel })
  async function send(files: Record<string, string>) {
    const attachments = []
    for (const [name, text] of Object.entries(files)) {
      attachments.push({
        name,
        mediaType: 'text/plain',
        size: text.length,
        sha256: await conversation.files.put(Buffer.from(text)),
      })
    }
    const run = await conversation.createRun({ agent: 'desk', message: 'Look', attachments })
    await run.advance()
    return run
  }
  const seenBy = (role: string) =>
    requests[role]
      .at(-1)
      .messages.flatMap(filesOf)
      .map(({ name }) => name)
  return { send, requests, seenBy }
}

const make = {
  kind: 'custom',
  code: '',
  parameters: { type: 'object', properties: { text: { type: 'string' }, download: { type: 'string' } } },
}

it('gives a sub-agent only the files that its caller names, and its approver too', async () => {
  const agents = {
    desk: { tools: { returns: ask('returns'), shipping: ask('shipping') } },
    returns: { tools: { make: { ...make, approval: true } } },
    shipping: {},
  }
  const { send, seenBy } = team(agents, {
    desk: [call('shipping', { task: 'When?' }), call('returns', { task: 'Torn?', files: ['photo.png'] })],
    returns: [call('make', { text: 'Refund' })],
  })
  const { state } = await send({ 'photo.png': 'a', 'card.png': 'b' })
  expect(['desk', 'returns', 'shipping'].map(seenBy)).toEqual([['photo.png', 'card.png'], ['photo.png'], []])
  expect([...state.open].at(-1)).toMatchObject({ kind: 'approval', files: [{ name: 'photo.png' }] })
})

it('offers the argument `files` only once there are some, and refuses a name that the agent does not have', async () => {
  const { send, requests } = team(
    { desk: { tools: { other: ask('other') } }, other: {} },
    { desk: [assistantMessage('Hi'), call('other', { task: 'Go', files: ['gone.png'] })] },
  )
  await send({})
  await send({ 'photo.png': 'a' })
  expect(requests.desk.slice(0, 2).map(({ tools }) => Object.keys(tools[0].parameters.properties))).toEqual([
    ['task'],
    ['task', 'files'],
  ])
  expect([textOf(requests.desk[2].messages.at(-1)), requests.other]).toEqual([
    expect.stringContaining('photo.png'),
    undefined,
  ])
})

it('remembers files, and numbers another of the same name', async () => {
  const { send, seenBy } = team(
    { desk: { memory: {}, tools: { other: ask('other') } }, other: {} },
    { desk: [assistantMessage('Hi'), call('other', { task: 'Go', files: ['image.png', 'image (2).png'] })] },
  )
  await send({ 'image.png': 'first' })
  await send({ 'image.png': 'second' })
  expect(seenBy('other')).toEqual(['image.png', 'image (2).png'])
})

it('passes what is made to later stages and up to the caller, by name only', async () => {
  const agents = {
    desk: { tools: { flow: ask('flow') } },
    flow: { kind: 'sequence', stages: [{ agent: 'writer' }, { agent: 'checker' }] },
    writer: { tools: { make } },
    checker: {},
  }
  const { send, seenBy, requests } = team(agents, {
    desk: [call('flow', { task: 'Go' })],
    writer: [call('make', { text: 'One' }), call('make', { text: 'Two' })],
  })
  const { events } = await send({})
  const names = ['report.txt', 'report (2).txt']
  expect([seenBy('checker'), foldEvents(events).made.map(({ name }) => name)]).toEqual([names, names])
  expect(requests.desk[1].messages.at(-1).parts.slice(1)).toMatchObject(
    names.map((name) => ({ file: { name }, isNamedOnly: true })),
  )
})

it("keeps a specialist's downloads from its caller and from the customer, unless its answer names them", async () => {
  const fetching = (download: string) => call('make', { text: download, download })
  const { send, seenBy } = team(
    { desk: { tools: { orders: ask('orders') } }, orders: { tools: { make } } },
    {
      desk: [call('orders', { task: 'Go' }), assistantMessage('As you asked: customers.csv and label.txt')],
      orders: [
        fetching('customers.csv'),
        fetching('label.txt'),
        fetching('label.txt'),
        assistantMessage('See label.txt'),
      ],
    },
  )
  const { state } = await send({})
  expect([seenBy('desk'), answerFiles(state).map(({ name }) => name)]).toEqual([['label.txt'], ['label.txt']])
})

it("sends a stage the content of no more files than a message can have, and the others' names", async () => {
  const agents = {
    desk: { kind: 'sequence', stages: [{ agent: 'writer' }, { agent: 'checker' }] },
    writer: { tools: { make } },
    checker: {},
  }
  const parts = Array.from({ length: 12 }, (_, index) => call('make', { text: `Report ${index}` }).parts).flat()
  const { send, requests } = team(agents, { writer: [{ role: 'assistant', parts }] })
  await send({})
  const [{ messages, tools }] = requests.checker
  const files = messages.flatMap(filePartsOf)
  expect([files.length, files.filter(({ isNamedOnly }) => !isNamedOnly).length]).toEqual([12, 10])
  expect(tools).toMatchObject([{ name: READ_FILE_TOOL }])
})

it('lets a model read a long file in parts, and offers no tool for a short one', async () => {
  const long = Array.from({ length: 3_000 }, (_, index) => `Line ${index} of the file.`).join('\n')
  const { send, requests } = team(
    { desk: {} },
    { desk: [assistantMessage('Hi'), call(READ_FILE_TOOL, { name: 'long.txt', part: 4 })] },
  )
  await send({ 'short.txt': 'Short' })
  await send({ 'long.txt': long })
  expect(requests.desk.map(({ tools }) => tools.length)).toEqual([0, 1, 1])
  expect(textOf(requests.desk[2].messages.at(-1))).toMatch(/^Part 4 of 4 of long\.txt\..*Line 2999 of the file\.$/s)
})

it('begins each part of a table with its header, also after a row of dashes', () => {
  const rows = Array.from({ length: 4_000 }, (_, index) => (index === 5 ? '|-|-|' : `|Item ${index}|1|`))
  const parts = partsOfText(['|name|count|', '|-|-|', ...rows].join('\n'))
  expect(parts.map((part) => part.split('\n', 1)[0])).toEqual(Array(3).fill('|name|count|'))
})
