import { BatonError, WHATSAPP_API, type WhatsappTrigger } from '@baton/spec'
import type { ToolUse } from '../../tools/tool-use.ts'
import type { ReplyFile, Unsent } from '../trigger-adapter.ts'
import { apiOf, bearerOf, call, numberOf, sendMessage, unsent } from './graph-api.ts'

const MEDIA_ORIGIN = 'https://lookaside.fbsbx.com'
const MAX_IMAGE_BYTES = 5_000_000

/** The API names an address, which takes the access token too. So it must be the API's own, or Meta's for Meta's API. */
export async function fetchFile(trigger: WhatsappTrigger, id: string, use: ToolUse): Promise<Response> {
  const { answer, fault } = await call(trigger, use, `${encodeURIComponent(id)}?phone_number_id=${numberOf(trigger)}`)
  if (fault) throw new BatonError('refused', fault)
  const { origin } = new URL(apiOf(trigger))
  const trusted = origin === new URL(WHATSAPP_API).origin ? [origin, MEDIA_ORIGIN] : [origin]
  const url = URL.parse(answer.url ?? '')
  if (!url || !trusted.includes(url.origin)) {
    const message = `The file is at ${url?.origin ?? 'no address'}, and the access token goes only to ${trusted.join(' and ')}.`
    throw new BatonError('address-refused', message)
  }
  return use.fetch(url, { headers: bearerOf(trigger, use) })
}

export async function sendFile(trigger: WhatsappTrigger, file: ReplyFile, use: ToolUse): Promise<Unsent | undefined> {
  const { to, name, mediaType, bytes } = file
  // Of all kinds of text, WhatsApp takes only this one. The name keeps its ending.
  const type = /^text\/|json$/.test(mediaType) ? 'text/plain' : mediaType
  const form = new FormData()
  form.set('messaging_product', 'whatsapp')
  form.set('type', type)
  form.set('file', new Blob([bytes], { type }), name)
  const isImage = /^image\/(jpeg|png)$/.test(type)
  if (isImage && bytes.length > MAX_IMAGE_BYTES) return { refusal: 'WhatsApp takes images of up to 5 MB.' }
  const uploaded = await call(trigger, use, `${numberOf(trigger)}/media`, form)
  const { id } = uploaded.answer
  const content = isImage ? { type: 'image', image: { id } } : { type: 'document', document: { id, filename: name } }
  return unsent(uploaded) ?? sendMessage(trigger, use, { ...to, ...content })
}
