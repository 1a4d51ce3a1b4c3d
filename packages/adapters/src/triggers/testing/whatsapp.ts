import { createHmac, randomUUID } from 'node:crypto'
import { deliver, post, serveJson } from './json-service.ts'
import { Inbox, type StandIn } from './stand-in.ts'

const NUMBER_ID = '106540000000000'

export async function startWhatsapp(projectUrl: string): Promise<StandIn> {
  const secrets = { WHATSAPP_TOKEN: randomUUID(), WHATSAPP_APP: randomUUID(), WHATSAPP_VERIFY: randomUUID() }
  const inbox = new Inbox()
  const files = new Map<string, Buffer | undefined>()
  const url = `${projectUrl}/whatsapp`

  const { line, close } = await serveJson(({ url = '', method, headers }, body) => {
    const refuse = (status: number, code: number, message: string): [number, object] => [
      status,
      { error: { code, message } },
    ]
    if (headers.authorization !== `Bearer ${secrets.WHATSAPP_TOKEN}`)
      return refuse(401, 190, 'Invalid OAuth access token')
    const [, place, id = ''] = url.split(/[/?]/)
    const file = files.get(id)
    // The same server under another name, which the token must not be sent to.
    const host = file?.includes('Elsewhere') ? headers.host?.replace('127.0.0.1', 'localhost') : headers.host
    if (file) return [200, place === 'download' ? file : { url: `http://${host}/download/${id}` }]
    if (!url.startsWith(`/v24.0/${NUMBER_ID}`)) return refuse(400, 100, 'Unsupported request')
    if (method === 'GET') return [200, { verified_name: 'Shop', display_phone_number: '+1 555-0100' }]
    const { to, text, document, file: upload } = JSON.parse(body)
    if (upload) {
      if (upload.type !== 'text/plain') return refuse(400, 100, 'Param file must be a file with one of these types')
      const id = randomUUID()
      files.set(id, Buffer.from(upload.text))
      return [200, { id }]
    }
    const said = text?.body ?? `${document.filename}: ${files.get(document.id)}`
    const objection = inbox.take(to, said, said.length > 4096)
    if (objection === 'limit') return refuse(400, 130429, 'Rate limit hit')
    return objection ? refuse(400, 131047, 'Re-engagement message') : [200, { messages: [{ id: randomUUID() }] }]
  })

  function notification(content: object, from = 1, key = secrets.WHATSAPP_APP): Parameters<typeof post> {
    const value = {
      metadata: { phone_number_id: NUMBER_ID },
      contacts: [{ profile: { name: 'Customer' } }],
      messages: [{ id: `wamid.${randomUUID()}`, from: String(from), ...content }],
    }
    // With spaces, so that only the very bytes fit the signature.
    const body = JSON.stringify({ entry: [{ changes: [{ field: 'messages', value }] }] }, null, 1)
    return [url, body, { 'x-hub-signature-256': `sha256=${createHmac('sha256', key).update(body).digest('hex')}` }]
  }
  const saying = (body: string) => ({ type: 'text', text: { body } })
  const handshake = (token: string) => fetch(`${url}?hub.mode=subscribe&hub.challenge=<b>42&hub.verify_token=${token}`)

  return {
    trigger: {
      kind: 'whatsapp',
      agent: 'desk',
      phoneNumberId: Number(NUMBER_ID),
      accessToken: { secret: 'WHATSAPP_TOKEN' },
      appSecret: { secret: 'WHATSAPP_APP' },
      verifyToken: { secret: 'WHATSAPP_VERIFY' },
      apiUrl: `${line.origin}/v24.0/`,
    },
    secrets,
    checks: 'WHATSAPP_TOKEN',
    line,
    chat: inbox,
    emit: (text, chat) => deliver(...notification(saying(text), chat)),
    async emitTwice(text) {
      const request = notification(saying(text))
      await Promise.all([deliver(...request), deliver(...request)])
    },
    emitUnreadable: () => deliver(...notification({ type: 'image', image: { id: 'a' } })),
    async emitFile({ name, bytes, caption }, chat) {
      const id = randomUUID()
      files.set(id, bytes)
      const request = notification({ type: 'document', document: { id, filename: name, caption } }, chat)
      await Promise.all([deliver(...request), deliver(...request)])
    },
    async forge(text) {
      const echo = await handshake(secrets.WHATSAPP_VERIFY)
      if ((await echo.text()) !== '<b>42' || !echo.headers.get('content-type')?.startsWith('text/plain')) {
        throw new Error('The challenge did not come back as plain text.')
      }
      const [, body, signed] = notification(saying('Hello'))
      return Promise.all([
        handshake('guess').then(({ status }) => status),
        post(url, body.replace('Hello', text), signed),
        post(url, body.replace('Hello', text), {}),
        post(...notification(saying(text), 1, randomUUID())),
      ])
    },
    close,
  }
}
