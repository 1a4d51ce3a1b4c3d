import { createHash } from 'node:crypto'
import { userMessage } from '@baton/spec'
import sharp from 'sharp'
import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { createOutboundClient } from '../../outbound/outbound-client.ts'
import { sampleImage } from '../../testing/sample-documents.ts'
import { startScriptedModelServer } from '../../testing/scripted-model-server.ts'
import { createModel } from '../create-model.ts'

let script = (_) => 'OK'
const server = await startScriptedModelServer((request) => script(request))
afterAll(() => server.close())
beforeEach(() => {
  script = () => 'OK'
  server.requests.length = 0
})

const stored = new Map()
function file(name, content, mediaType = 'application/octet-stream') {
  const bytes = Buffer.from(content)
  const sha256 = createHash('sha256').update(bytes).digest('hex')
  stored.set(sha256, bytes)
  return { name, mediaType, size: bytes.length, sha256 }
}
const files = {
  bytes: async ({ sha256 }) => stored.get(sha256),
  text: async ({ name, sha256 }) =>
    name.endsWith('.txt') ? { text: String(stored.get(sha256)), note: 'A note.' } : { fault: 'It has no text.' },
}

function connect(provider = {}) {
  const model = createModel({
    provider: { name: 'test', preset: 'compatible', baseUrl: server.url, model: '', ...provider },
    settings: { name: 'scripted' },
    outbound: createOutboundClient(),
  })
  const call = { signal: new AbortController().signal, onText() {}, onReasoning() {}, files }
  return (messages, tools = []) => model.generate({ system: 'Help.', messages, tools }, call)
}
const look = (...attached) => [userMessage('Look', attached)]
const last = () => server.requests.at(-1)

describe('images', () => {
  it('go as PNG or JPEG, whatever they are and whatever their sender calls them', async () => {
    const formats = ['png', 'jpeg', 'webp', 'gif']
    const attached = await Promise.all(formats.map(async (format) => file(format, await sampleImage(format))))
    const { adaptations } = await connect()(look(...attached))
    expect(last().images.map(({ mediaType }) => mediaType.slice(6))).toEqual(['png', 'jpeg', 'jpeg', 'png'])
    expect([last().fileNames, adaptations]).toEqual([formats, formats.map((name) => `${name} was sent as an image.`)])
  })

  it('are turned upright, scaled down, and lose their EXIF', async () => {
    const photo = sharp({ create: { width: 2400, height: 600, channels: 3, background: 'red' } })
    const { adaptations } = await connect()(
      look(file('a.jpg', await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer())),
    )
    const { width, height, exif } = await sharp(last().images[0].bytes).metadata()
    expect([width, height, exif]).toEqual([500, 2000, undefined])
    expect(adaptations).toEqual(['a.jpg was sent as an image, scaled down from 600×2400 to 500×2000.'])
  })
})
