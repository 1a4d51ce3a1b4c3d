import { InMemoryConversation } from '@baton/engine'
import { estimateRequestTokens, READ_FILE_TOOL, userMessage } from '@baton/spec'
import { afterAll, expect, it } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { sampleImage } from '../../testing/sample-documents.ts'
import { startScriptedModelServer } from '../../testing/scripted-model-server.ts'
import { Toolbox } from '../../tools/toolbox.ts'
import { createModelResolver } from '../model-resolver.ts'

let script = (_) => 'OK'
const server = await startScriptedModelServer((request) => script(request))
afterAll(() => server.close())

/** Returns a way to send the agent `desk` a message with files, by their names. */
function converse(agents) {
  script = () => 'OK'
  server.requests.length = 0
  const project = { format: 1, name: 'shop', agents }
  const outbound = createOutboundClient()
  const provider = { name: 'local', preset: 'compatible', baseUrl: server.url, model: 'scripted' }
  const resolveModel = createModelResolver({ outbound, providers: async () => [provider] })
  const tools = new Toolbox({ outbound, secrets: async () => [] }).toolsFor({ project, draft: true })
  const conversation = new InMemoryConversation({ project, tools, resolveModel })
  return async (message, files = {}) => {
    const attachments = []
    for (const [name, content] of Object.entries(files)) {
      const bytes = Buffer.from(content)
      attachments.push({ name, mediaType: '', size: bytes.length, sha256: await conversation.files.put(bytes) })
    }
    const run = await conversation.createRun({ agent: 'desk', message, attachments })
    return { ...(await run.advance()), events: run.events }
  }
}

const lines = (count) => Array.from({ length: count }, (_, index) => `Line ${index} of it.`).join('\n')
const overflow = { status: 400, body: { error: { code: 'context_length_exceeded' } } }
const reading = (part) => ({ toolCalls: [{ name: READ_FILE_TOOL, arguments: { name: 'a.txt', part } }] })
const last = () => server.requests.at(-1)

it('sends only the ten newest files of memory again, and offers to read the others', async () => {
  const send = converse({ desk: { memory: {} } })
  const image = await sampleImage()
  const images = (from) => Object.fromEntries([0, 1, 2, 3, 4, 5].map((index) => [`${from + index}.png`, image]))
  await send('One', { 'a.txt': 'The first', ...images(0) })
  await send('Two', images(6))
  expect(last().toolNames).toEqual([])
  const { events } = await send('Three')
  expect([last().images.length, last().fileNames.length, last().toolNames]).toEqual([10, 13, [READ_FILE_TOOL]])
  expect(JSON.stringify(events)).not.toContain('iVBOR')
})

it('shortens files when the context overflows, says so, and lets the model read on', async () => {
  const send = converse({ desk: {} })
  script = ({ body, lastMessage }) =>
    JSON.stringify(body).length > 25_000 ? overflow : lastMessage.role === 'user' ? reading(1) : 'Done'
  const { output, events } = await send('Look', { 'a.txt': lines(900), 'b.txt': lines(901) })
  const [whole, shortened, readOn] = server.requests
  expect([output, whole.toolNames, shortened.toolNames]).toEqual(['Done', [], [READ_FILE_TOOL]])
  expect(shortened.lastMessage.content).toMatch(/only the first 2000 of \d+ characters .* call read_file_part/)
  expect(readOn.lastMessage.content).toMatch(/Line 899 of it\.$/)
  expect(events.find(({ adaptations }) => adaptations).adaptations[0]).toMatch(/a\.txt .* context has no room/)
})

it('cuts the part that was read too, if even that does not fit', async () => {
  const send = converse({ desk: {} })
  script = ({ body, lastMessage }) =>
    JSON.stringify(body).length > 9_000 ? overflow : lastMessage.role === 'user' ? reading(1) : 'Done'
  expect((await send('Look', { 'a.txt': lines(900) })).output).toBe('Done')
  expect(last().lastMessage.content).toMatch(/Cut here/)
})

it('has Dry run say which files it got, and pass them on', async () => {
  const model = { provider: 'dry-run' }
  const send = converse({
    desk: { model, tools: { returns: { kind: 'agent', agent: 'returns' } } },
    returns: { model },
  })
  const { output } = await send('For returns: read this file', { 'a.txt': lines(2_000), 'b.png': 'x' })
  expect(output.match(/This agent got a\.txt, b\.png\./g)).toHaveLength(2)
  expect(output).not.toContain(READ_FILE_TOOL.replaceAll('_', '\\_'))
})

it('names files to the model that summarizes', async () => {
  const send = converse({ desk: { memory: { turns: 1, overflow: 'summarize' } } })
  await send('One', { 'a.txt': 'Text' })
  await send('Two')
  await send('Three')
  expect(server.requests[2].lastMessage.content).toContain('User: One [Files: a.txt]')
})

it('estimates a photo, and the first part of a text, whatever their size', () => {
  const file = (name, mediaType) => ({ name, mediaType, size: 12_000_000, sha256: '' })
  const message = userMessage('Look', [file('a.jpg', 'image/jpeg'), file('b.csv', 'text/csv')])
  expect(Math.floor(estimateRequestTokens({ system: '', tools: [], messages: [message] }) / 500)).toBe(13)
})
