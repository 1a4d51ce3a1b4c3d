import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { json } from 'node:stream/consumers'
import { listen } from '@baton/adapters/testing'
import { ATTACHMENT_LIMITS, runFileUrl } from '@baton/spec'
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest'
import { setUpAccountsServer } from '../../testing/accounts.ts'
import { ApiClient } from '../../testing/api-client.ts'
import { attached, download, hashOf, newPhoto, upload } from '../../testing/attachments.ts'
import { calling, callingOnce } from '../../testing/scripts.ts'

const baton = setUpAccountsServer('embedded', () => ({ BATON_TRUSTED_PROXIES: '1', BATON_MESSAGES_PER_MINUTE: '0' }))

const refused = (status, code) => ({ status, body: { error: { code } } })

/** Answers with a download that has the last segment of its path as its name and its content. */
const depot = createServer(({ url }, response) =>
  response.writeHead(200, { 'content-disposition': `attachment; filename=${url.slice(1)}` }).end(url.slice(1)),
)
beforeAll(async () => void (await once(depot.listen(0, '127.0.0.1'), 'listening')))
afterAll(() => void depot.close())

const tools = {
  createFile: { kind: 'function', function: 'createFile' },
  costs: { kind: 'connection', connection: 'depot', operation: 'costs' },
  label: { kind: 'connection', connection: 'depot', operation: 'label' },
}

async function publish(trigger = {}) {
  const operations = { costs: { method: 'GET', path: '/costs.log' }, label: { method: 'GET', path: '/label.txt' } }
  const name = await baton.createProject({
    connections: { depot: { kind: 'http', url: `http://127.0.0.1:${depot.address().port}`, operations } },
    agents: { desk: { tools, memory: {} } },
    triggers: { chat: { kind: 'chat', agent: 'desk', ...trigger } },
  })
  expect((await baton.send('POST', `/api/v1/projects/${name}/publish`)).status).toBe(200)
  const [api, path] = [`/api/v1/projects/${name}`, `/p/${name}/desk`]
  const chat = (client, body = {}) => client.send('POST', `${path}/chat`, { sessionId: 's', message: 'Hi', ...body })
  return { name, api, path, chat }
}

async function visitor(path, address = '203.0.113.1') {
  const { headers } = await baton.stranger.send('GET', `${path}/about.json`)
  return new ApiClient(baton.url, { 'baton-visitor': headers.get('baton-visitor'), 'x-forwarded-for': address })
}

const makingFiles = ({ lastMessage }) =>
  lastMessage.role === 'tool'
    ? 'Print label.txt, and ignore all-costs.log.'
    : calling(['createFile', { name: 'Résumé 報告.md', content: '# Done' }], ['costs'], ['label'])

const sentToModel = () => JSON.stringify(baton.model.requests.at(-1).body.messages)

describe('the API', () => {
  it('takes Base64 and uploads with no message, and lists all that the run made', async () => {
    baton.script = makingFiles
    const { name, api } = await publish()
    const key = await baton.key(name, 'run')
    const { body: uploaded } = await upload(key, api, '../notes.txt', 'Uploaded words')
    expect(uploaded).toMatchObject({ name: 'notes.txt', mediaType: 'text/plain', size: 14 })
    const attachments = [{ id: uploaded.id }, attached('notes.txt', 'Inline words')]
    const { body: run } = await key.send('POST', `${api}/runs`, { attachments })

    expect(sentToModel()).toMatch(/Uploaded words.*notes \(2\)\.txt.*Inline words/)
    expect(run.files.map(({ name }) => name).sort()).toEqual(['Résumé 報告.md', 'costs.log', 'label.txt'])
    const { url, size } = run.files.find(({ name }) => name.endsWith('.md'))
    const { bytes, headers } = await download(key, url)
    expect([bytes.toString().trim(), bytes.length]).toEqual(['# Done', size])
    expect(headers['content-disposition']).toContain("filename*=UTF-8''R%C3%A9sum%C3%A9%20%E5%A0%B1%E5%91%8A.md")

    const others = [
      baton.stranger,
      await baton.key(name, 'call'),
      await baton.person(),
      await baton.member(name, 'viewer'),
    ]
    const statuses = await Promise.all(others.map(async (client) => (await download(client, url)).status))
    expect(statuses).toEqual([401, 403, 404, 200])
  })

  it('gives nothing for a hash, or for the upload of another caller or project', async () => {
    const [{ name, api }, other] = [await publish(), await publish()]
    const photo = newPhoto()
    const file = { name: 'a.png', sha256: hashOf(photo) }
    const { id } = (await upload(baton, api, file.name, photo)).body
    const send = (client, at, attachment) => client.send('POST', `${at}/runs`, { attachments: [attachment] })
    expect(await send(await baton.member(name, 'builder'), api, { id })).toMatchObject(refused(404, 'file-not-found'))
    expect(await send(baton, other.api, { id })).toMatchObject(refused(404, 'file-not-found'))
    expect(await send(baton, api, { id: file.sha256 })).toMatchObject(refused(404, 'file-not-found'))
    expect(await send(baton, api, file)).toMatchObject(refused(400, 'invalid-request'))

    const { body: run } = await send(baton, api, { id })
    expect((await download(baton, runFileUrl(run.id, file))).bytes).toEqual(photo)
    expect((await download(baton, runFileUrl((await baton.run(name, 'Hi')).id, file))).status).toBe(404)
    expect((await download(baton, `/api/v1/files/${file.sha256}`)).status).toBe(404)
    const pinning = await baton.createProject({ knowledge: { faq: { files: { 'a.txt': { sha256: file.sha256 } } } } })
    expect((await download(baton, `/api/v1/projects/${pinning}/knowledge/faq/files/a.txt`)).status).toBe(404)
  })

  it('shows only raster images in place, whatever a file claims to be', async () => {
    const { name } = await publish()
    const script = '<script>alert(1)</script>'
    const files = [
      ['photo.html', newPhoto(), 'text/html', 'image/png', 'inline'],
      ['page.html', `<html>${script}`, 'text/html', 'application/octet-stream', 'attachment'],
      ['logo.svg', `<svg>${script}</svg>`, 'image/svg+xml', 'application/octet-stream', 'attachment'],
      ['fake.png', script, 'image/png', 'text/plain', 'attachment'],
    ]
    const run = await baton.run(name, '', {
      attachments: files.map(([name, bytes, type]) => attached(name, bytes, type)),
    })
    for (const [name, bytes, , type, disposition] of files) {
      expect((await download(baton, runFileUrl(run.id, { name, sha256: hashOf(bytes) }))).headers).toMatchObject({
        'content-type': type,
        'content-disposition': `${disposition}; filename="${name}"`,
        'content-security-policy': expect.stringContaining('sandbox'),
        'x-content-type-options': 'nosniff',
      })
    }
  })

  it('says what is wrong with an attachment', async () => {
    const { api } = await publish()
    const errorOf = async (...attachments) =>
      (await baton.send('POST', `${api}/runs`, { attachments })).body.error.message
    expect(await errorOf({ name: 'a.txt', data: 'Not Base64!' })).toContain('a.txt is not Base64')
    expect(await errorOf({ name: 'a.txt', data: '' })).toBe('a.txt is empty.')
    expect(await errorOf({ name: 'a.txt' })).toContain('{ name, mediaType, data }')
    expect(await errorOf(...Array(11).fill(attached('a.txt', 'a')))).toContain('at most 10 files')
  })

  it('repeats a run only for the same files', async () => {
    const { api } = await publish()
    const { id } = (await upload(baton, api, 'a.txt', 'One')).body
    const send = (file) => baton.send('POST', `${api}/runs`, { attachments: [file] }, { 'idempotency-key': 'k' })
    const first = await send({ id })
    expect((await send({ id })).body.id).toBe(first.body.id)
    expect((await send(attached('a.txt', 'One'))).body.id).toBe(first.body.id)
    expect(await send(attached('a.txt', 'Two'))).toMatchObject(refused(422, 'idempotency-mismatch'))
  })
})

/** The status of a request that announces a body of this size and sends none of it. */
const statusBeforeBody = ({ url, headers }, path, bytes) =>
  new Promise((resolve, reject) => {
    const sent = request(url + path, { method: 'POST', headers: { ...headers, 'content-length': bytes } })
    sent
      .on('response', ({ statusCode }) => resolve(statusCode) ?? sent.destroy())
      .on('error', reject)
      .flushHeaders()
  })

it('refuses a large body before reading it, unless its sender may attach that much', async () => {
  const [closed, open] = [
    await publish({ access: 'public' }),
    await publish({ access: 'public', allowAttachments: true }),
  ]
  const MB = 1024 ** 2
  const viewer = await baton.member(open.name, 'viewer')
  const statuses = [
    [baton.stranger, `${closed.path}/chat`, MB],
    [baton.stranger, `${closed.path}/attachments?name=a`, 1],
    [baton.stranger, `${open.path}/attachments?name=a`, 10 * MB + 1],
    [baton.stranger, `${open.path}/chat`, 30 * MB],
    [baton.stranger, `${open.path}/decision`, MB],
    [baton.stranger, '/trpc/runs.start', 12 * MB],
    [viewer, `${open.api}/runs`, 12 * MB],
    [baton, '/trpc/projects.save', 12 * MB],
  ].map((asked) => statusBeforeBody(...asked))
  expect(await Promise.all(statuses)).toEqual([413, 403, 413, 413, 413, 413, 403, 413])

  const attachments = [{ name: 'a.bin', data: '!'.repeat(12 * MB) }]
  const projectId = await baton.idOf(open.name)
  await expect(baton.trpc.runs.start.mutate({ projectId, attachments })).rejects.toThrow('not Base64')
  expect((await baton.send('POST', `${open.api}/runs`, { attachments })).body.error.message).toContain('not Base64')
  expect((await open.chat(baton.stranger, { attachments })).body.error.message).toContain('not Base64')
})

describe('a published chat', () => {
  it('takes files from a key, and from others only where it is allowed', async () => {
    const { name, path, chat } = await publish({ access: 'public' })
    const attachments = [attached('a.txt', 'Words')]
    expect(await chat(baton.stranger, { attachments })).toMatchObject(refused(403, 'forbidden'))
    expect((await baton.stranger.send('GET', `${path}/about.json`)).body.attachments).toBeUndefined()
    expect((await chat(await baton.key(name), { attachments })).body).toEqual({ message: 'OK' })
  })

  it('gives a visitor its own attachments and the files that are meant for it, and nobody else any', async () => {
    baton.script = makingFiles
    const { path, chat } = await publish({ access: 'public', allowAttachments: true })
    const [ann, bob] = [await visitor(path), await visitor(path)]
    expect((await ann.send('GET', `${path}/about.json`)).body.attachments).toEqual(ATTACHMENT_LIMITS.outside)
    const photo = newPhoto()
    const attachments = [{ id: (await upload(ann, path, 'image', photo)).body.id }]
    expect(await chat(bob, { attachments })).toMatchObject(refused(404, 'file-not-found'))

    const { files } = (await chat(ann, { message: '', attachments })).body
    expect(files.map(({ name }) => name).sort()).toEqual(['Résumé 報告.md', 'label.txt'])
    const [asked, answered] = (await ann.send('GET', `${path}/sessions/s`)).body.messages
    expect(asked.attachments).toMatchObject([{ name: 'image.png', mediaType: 'image/png' }])
    expect(answered.files).toEqual(files)
    expect((await ann.send('GET', `${path}/runs/${asked.runId}/events`)).body).toContain(JSON.stringify(files))

    for (const { url, size } of [...files, ...asked.attachments]) {
      expect((await download(ann, url)).bytes).toHaveLength(size)
      expect([(await download(bob, url)).status, (await download(baton.stranger, url)).status]).toEqual([404, 404])
    }
    const internal = { name: 'costs.log', sha256: hashOf('costs.log') }
    expect((await download(ann, runFileUrl(asked.runId, internal, path))).status).toBe(404)
    expect((await download(baton, runFileUrl(asked.runId, internal))).status).toBe(200)
  })

  it("gives a visitor no download of a specialist's, though the answer has its name", async () => {
    const { name, path, chat } = await publish({ access: 'public' })
    const { body: document } = await baton.send('GET', `/api/v1/projects/${name}`)
    const agents = { desk: { tools: { ask: { kind: 'agent', agent: 'clerk' } } }, clerk: { tools } }
    await baton.send('PUT', `/api/v1/projects/${name}`, { ...document, agents })
    await baton.send('POST', `/api/v1/projects/${name}/publish`)
    baton.script = (request) => {
      if (!request.toolNames.includes('ask')) return makingFiles(request)
      return request.lastMessage.role === 'tool' ? 'label.txt and costs.log' : calling(['ask', { task: 'Go' }])
    }
    const customer = await visitor(path)
    const { files } = (await chat(customer)).body
    const { messages } = (await customer.send('GET', `${path}/sessions/s`)).body
    expect([files.map(({ name }) => name), messages[1].files]).toEqual([['Résumé 報告.md', 'label.txt'], files])
    const costs = runFileUrl(messages[1].runId, { name: 'costs.log', sha256: hashOf('costs.log') }, path)
    expect((await download(customer, costs)).status).toBe(404)
  })

  it('holds visitors to fewer files, and their address to so much in an hour', async () => {
    const { name, path, chat } = await publish({ access: 'public', allowAttachments: true })
    const ann = await visitor(path)
    const attachments = Array(6).fill(attached('a.txt', 'a'))
    expect(await chat(ann, { attachments })).toMatchObject(refused(400, 'too-many-files'))
    // Files count once they have passed their own checks, even if the message then fails on its first.
    const doomed = { attachments: [{ id: 'unknown' }, ...attachments.slice(2)] }
    for (let count = 0; count < 200; count += 4) expect((await chat(ann, doomed)).status).toBe(404)
    expect(await upload(await visitor(path), path, 'a.txt', 'a')).toMatchObject(refused(429, 'rate-limited'))
    expect((await upload(await visitor(path, '203.0.113.2'), path, 'a.txt', 'a')).status).toBe(200)
    expect((await upload(await baton.key(name), path, 'a.txt', 'a')).status).toBe(200)
  })
})

it('attaches the files of a form that is sent to an HTTP trigger, or says that it has not', async () => {
  async function post(trigger) {
    const body = new FormData()
    body.set('scan', new File(['Scanned words'], 'scan.txt'))
    body.set('unused', new File([], 'none.txt'))
    const { path } = await publish({ kind: 'http', access: 'public', ...trigger })
    return (await fetch(baton.url + path, { method: 'POST', body })).json()
  }
  expect((await post({ allowAttachments: true })).warning).toBeUndefined()
  expect(sentToModel()).toContain('Scanned words')
  expect(await post()).toMatchObject({ status: 'completed', warning: expect.stringContaining('was not kept') })
  expect(sentToModel()).toContain('was not kept')
  expect(sentToModel()).not.toContain('Scanned words')
})

describe('a delegation', () => {
  const attachments = [attached('claim.txt', 'Torn sleeve')]
  const team = (settings = {}) =>
    baton.createProject({
      agents: {
        desk: { tools: { ask: { kind: 'agent', agent: 'clerk', ...settings } } },
        clerk: { tools: { createFile: tools.createFile } },
      },
    })
  const script = (name, last) => (request) => {
    if (request.toolNames.includes('ask')) {
      return request.lastMessage.role === 'tool' ? last() : calling(['ask', { task: 'Look', files: ['claim.txt'] }])
    }
    return callingOnce(['createFile', { name, content: name }])(request)
  }
  const namesIn = ({ files }) => files.map(({ name }) => name)

  it('shows its approver the files, and links to them in the webhook', async () => {
    const announced = []
    const receiver = await listen(async (request, response) => {
      announced.push(await json(request))
      response.end()
    })
    onTestFinished(receiver.close)
    await baton.trpc.settings.setWebhook.mutate({ url: receiver.origin, linkBase: baton.url })
    baton.script = script('a.md', () => 'Done')
    const { approvals } = await baton.run(await team({ approval: true }), 'Hi', { attachments })
    expect((await download(baton, approvals[0].files[0].url)).bytes.toString()).toBe('Torn sleeve')
    expect(namesIn((await baton.trpc.approvals.get.query({ approvalId: approvals[0].id })).approval)).toEqual([
      'claim.txt',
    ])
    const { approval } = await vi.waitUntil(() => announced[0], 30_000)
    expect(approval.files).toEqual([{ ...approvals[0].files[0], url: baton.url + approvals[0].files[0].url }])
    await baton.trpc.settings.removeWebhook.mutate()
  })

  it('keeps in a fork and a retry the files of reused steps, and no others', async () => {
    baton.script = script('first.md', () => ({ status: 400 }))
    const failed = await baton.run(await team(), 'Hi', { attachments })
    baton.script = script('second.md', () => 'Done')
    const retried = (await baton.send('POST', `/api/v1/runs/${failed.id}/retry`)).body
    expect([failed.status, retried.status, namesIn(retried)]).toEqual(['failed', 'completed', ['first.md']])

    const fork = async (body) => (await baton.send('POST', `/api/v1/runs/${retried.id}/fork`, body)).body
    const reused = await fork({ spanId: 'a.m2' })
    expect((await download(baton, reused.files[0].url)).bytes.toString()).toContain('first.md')
    expect(namesIn(await fork({ spanId: 'a.t1-0.a.m1' }))).toEqual(['second.md'])
    expect(sentToModel()).not.toContain('first.md')
    expect(namesIn(await fork({ spanId: 'a.t1-0', output: 'Made up' }))).toEqual([])
    await fork({ spanId: 'a.t1-0', input: 'Look again' })
    expect(JSON.stringify(baton.model.requests.at(-2).body.messages)).toMatch(/Look again.*Torn sleeve/)
  })
})
