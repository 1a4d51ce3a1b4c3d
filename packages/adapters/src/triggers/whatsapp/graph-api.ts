// Meta has archived its Node client, so these are plain requests.
import { BatonError, baseUrlOf, settingText, WHATSAPP_API, type WhatsappTrigger, writeJson } from '@baton/spec'
import type { ToolUse } from '../../tools/tool-use.ts'
import { answerOf, credential, serviceFetch } from '../service-fetch.ts'
import type { Unsent } from '../trigger-adapter.ts'

/** By Meta's codes, since a rate limit comes with the status 400. One user takes a message in 6 s, after a burst. */
const WAIT_MS: Record<number, number> = { 4: 60_000, 80007: 60_000, 130429: 1_000, 131056: 6_000 }
/** These concern one message or its recipient. After any other error, a new token or some time may help. */
const FINAL_CODES = [100, 131008, 131009, 131021, 131026, 131030, 131047, 131050, 131051, 131053]

const UPLOAD_SECONDS = 120

interface GraphAnswer {
  id: string
  url: string
  verified_name: string
  display_phone_number: string
  error: { code: number; message: string; error_data?: { details?: string } }
}

export const apiOf = ({ apiUrl }: WhatsappTrigger) => baseUrlOf(apiUrl, WHATSAPP_API)

export const numberOf = ({ phoneNumberId }: WhatsappTrigger) => settingText(phoneNumberId)

export const bearerOf = (trigger: WhatsappTrigger, use: ToolUse) => ({
  authorization: `Bearer ${credential(use, trigger.accessToken, apiOf(trigger))}`,
})

export async function call(trigger: WhatsappTrigger, use: ToolUse, path: string, body?: object) {
  const isForm = body instanceof FormData
  const response = await serviceFetch(use, isForm ? UPLOAD_SECONDS : undefined)(`${apiOf(trigger)}/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { ...bearerOf(trigger, use), ...(!isForm && { 'content-type': 'application/json' }) },
    body: isForm ? body : writeJson(body),
  })
  const { error, ...answer } = await answerOf<GraphAnswer>(response)
  const said = error?.error_data?.details ?? error?.message ?? `status ${response.status}`
  return { answer, code: error?.code ?? 0, fault: response.ok ? undefined : `WhatsApp says "${said}".` }
}

export function unsent({ code, fault }: Awaited<ReturnType<typeof call>>): Unsent | undefined {
  if (!fault) return undefined
  const waitMs = WAIT_MS[code]
  if (waitMs) return { waitMs }
  if (FINAL_CODES.includes(code)) return { refusal: fault }
  throw new BatonError('refused', fault)
}

export const sendMessage = async (trigger: WhatsappTrigger, use: ToolUse, message: object) =>
  unsent(await call(trigger, use, `${numberOf(trigger)}/messages`, { messaging_product: 'whatsapp', ...message }))
