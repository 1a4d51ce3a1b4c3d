import { MODEL_APIS, userMessage } from '@baton/spec'
import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { sampleImage } from '../../testing/sample-documents.ts'
import { storedFile, storedFiles } from '../../testing/stored-files.ts'
import { startVendorServer } from '../../testing/vendor-server.ts'
import { createModel } from '../create-model.ts'

const vendor = await startVendorServer()
afterAll(() => vendor.close())
const saying = (body) => ({ raw: JSON.stringify(body) })
beforeEach(() => {
  vendor.requests.length = 0
  vendor.trouble = ({ path }) => (path === '/api/show' ? saying({ capabilities: ['vision'] }) : undefined)
})

const photo = storedFile('photo.png', await sampleImage())
const invoice = storedFile('in.voice #1.pdf', '%PDF-1.7 Total 12')
const PRESETS = { chat: 'openai', responses: 'openai' }

function ask(api, messages, { preset = PRESETS[api] ?? api, name = 'anthropic.claude', files = storedFiles } = {}) {
  const provider = { name: api, preset, api, baseUrl: vendor.urlFor(api), model: '' }
  const call = { signal: new AbortController().signal, onText() {}, onReasoning() {}, files }
  const tools = [{ name: 'shoot', description: 'Shoots', parameters: { type: 'object' } }]
  return createModel({ provider, settings: { name }, outbound: createOutboundClient() }).generate(
    { system: 'Help.', messages, tools },
    call,
  )
}

/** The last request's messages, with short words for the files' bytes. */
function sent() {
  const body = JSON.parse(
    vendor.requests
      .at(-1)
      .body.replace(/iVBOR[\w+/=]+/g, 'PNG')
      .replace(/JVBER[\w+/=]+/g, 'PDF'),
  )
  return body.messages ?? body.input ?? body.contents
}
const holds = (part) => expect.arrayContaining([expect.objectContaining(part)])
const PNG_URL = 'data:image/png;base64,PNG'
const PDF_FILE = { filename: invoice.name, file_data: 'data:application/pdf;base64,PDF' }

const FORMS = {
  chat: [
    { type: 'image_url', image_url: { url: PNG_URL } },
    { type: 'file', file: PDF_FILE },
  ],
  responses: [
    { type: 'input_image', image_url: PNG_URL },
    { type: 'input_file', ...PDF_FILE },
  ],
  anthropic: [
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'PNG' } },
    { type: 'document', source: { type: 'base64', media_type: 'application/pdf', data: 'PDF' } },
  ],
  gemini: [
    { inlineData: { mimeType: 'image/png', data: 'PNG' } },
    { inlineData: { mimeType: 'application/pdf', data: 'PDF' } },
  ],
  bedrock: [
    { image: { format: 'png', source: { bytes: 'PNG' } } },
    { document: { format: 'pdf', name: 'document-1', source: { bytes: 'PDF' }, citations: { enabled: true } } },
  ],
  ollama: ['PNG'],
}
const partsOf = (message) => message.images ?? message.parts ?? message.content
const IN_RESULT = {
  responses: (item) => item.output,
  anthropic: ({ content: [result] }) => result.content,
  bedrock: ({ content: [{ toolResult }] }) => toolResult.content,
}
const afterTool = [
  userMessage('Look'),
  { role: 'assistant', parts: ['a', 'b'].map((id) => ({ type: 'call', id, name: 'shoot', arguments: '{}' })) },
  { role: 'tool', callId: 'a', parts: [{ type: 'file', file: photo }] },
  { role: 'tool', callId: 'b', parts: [{ type: 'text', text: 'Nothing' }] },
]

describe.each(MODEL_APIS)('over %s', (api) => {
  const forms = FORMS[api].map((form) => (typeof form === 'string' ? expect.arrayContaining([form]) : holds(form)))

  it("a user's image and PDF go in the API's own form, each after its name", async () => {
    const { adaptations } = await ask(api, [userMessage('', [photo, invoice])])
    for (const form of forms) expect(partsOf(sent().at(-1))).toEqual(form)
    expect(JSON.stringify(sent())).toMatch(/photo\.png.*in\.voice #1\.pdf/)
    expect(adaptations[1]).toMatch(api === 'ollama' ? /as text. This model takes no PDFs/ : /as a PDF/)
  })

  it("a tool's image goes in its result, or else after the last result", async () => {
    await ask(api, afterTool)
    const holder = sent().at(api === 'responses' ? -2 : -1)
    expect((IN_RESULT[api] ?? partsOf)(holder)).toEqual(forms[0])
    expect(holder.role).toBe(api === 'responses' ? undefined : 'user')
  })
})

it('a PDF in which a guardrail has found something goes only as its masked text', async () => {
  const files = { ...storedFiles, text: async () => ({ text: 'Paid by [card number]', isMasked: true }) }
  await ask('anthropic', [userMessage('Look', [invoice])], { files })
  expect(sent()[0].content.map(({ type }) => type)).not.toContain('document')
  expect(JSON.stringify(sent())).toContain('Paid by [card number]')
})

it.each(['chat', 'responses', 'anthropic'])('a server that only imitates %s gets the text of a PDF', async (api) => {
  await ask(api, [userMessage('Look', [invoice, photo])], { preset: 'compatible' })
  expect(JSON.stringify(sent())).toMatch(/cannot see its pictures.*Total 12.*If no image reaches you, say so.*PNG/)
})

it("Bedrock's other models get an answer between a result and its image", async () => {
  await ask('bedrock', afterTool, { name: 'meta.llama4' })
  expect(sent().map(({ role }) => role)).toEqual(['user', 'assistant', 'user', 'assistant', 'user'])
})

it('a PDF that is past a limit, or refused, goes as text', async () => {
  const long = storedFile('long.pdf', `%PDF-${'A line.\n'.repeat(20_000)}`)
  const refusal = { status: 400, body: { error: { message: 'A maximum of 100 PDF pages may be provided.' } } }
  vendor.trouble = ({ body }) => (body.includes('JVBER') ? refusal : undefined)
  expect((await ask('anthropic', [userMessage('Look', [long, invoice])])).adaptations).toEqual([
    'long.pdf was sent as text: part 1 of 9. It is too large to send as a PDF. A note.',
    "in.voice #1.pdf was sent as text. The model's service refused this file. A note.",
  ])
})

it.each([
  ['ollama', '/api/show', { capabilities: ['completion'] }],
  ['compatible', '/props?model=a%2Fb', { modalities: { vision: false } }],
  ['openrouter', '/v1/models/a/b/endpoints', { data: { architecture: { input_modalities: ['text'] } } }],
  ['mistral', '/v1/models/a/b', { capabilities: { vision: false } }],
])('a model that %s lists as blind is told what it cannot see', async (preset, address, about) => {
  vendor.trouble = ({ path }) => (path === address ? saying(about) : undefined)
  await ask('chat', [userMessage('Look', [photo])], { preset, name: 'a/b' })
  expect(sent().at(-1).content).toMatch(
    /"photo.png". You cannot see it. It is an image, and this model takes no images/,
  )
})
