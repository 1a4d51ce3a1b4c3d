import { triggerAdapter } from '@baton/adapters'
import { BatonError, type Trigger, triggerPath, triggerSource } from '@baton/spec'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hangUpSignal } from '../../http/hang-up-signal.ts'
import type { Services } from '../../services.ts'
import type { LiveSnapshot } from '../versions/version-service.ts'

/** WhatsApp's largest, which is the largest of any service. */
const MAX_BYTES = 3 * 2 ** 20

export const webhookAt = ({ document }: LiveSnapshot, path: string): Trigger | undefined =>
  Object.values(document.triggers ?? {}).find((trigger) => triggerSource(trigger) && triggerPath(trigger) === path)

export function assertWebhookSize({ headers }: FastifyRequest): void {
  if (Number(headers['content-length']) > MAX_BYTES) {
    throw new BatonError('too-large', `The request is larger than the limit of ${MAX_BYTES / 2 ** 20} MB. Send less.`)
  }
}

/** Verifies a service's request, stores what it brings, and acknowledges it without waiting for any run. */
export async function receiveWebhook(
  { toolbox, intake, triggerStore, access }: Services,
  { live, trigger }: { live: LiveSnapshot; trigger: Trigger },
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const place = { projectId: live.projectId, source: triggerSource(trigger) ?? '' }
  const { method, headers, protocol, host, rawBody: body = Buffer.alloc(0) } = request
  const [path, query] = request.url.split(/\?(.*)/s)
  const url = (access.publicUrl ?? `${protocol}://${host}`) + path
  const { receive } = await triggerAdapter(trigger)
  const scope = { project: live.document, projectId: live.projectId, draft: false }
  const receipt = await toolbox
    .explore(scope, { signal: hangUpSignal(reply) }, async (use) =>
      receive?.(trigger, { method, url, query: new URLSearchParams(query), headers, body }, use),
    )
    .catch(async (error) => {
      if (!(error instanceof BatonError)) throw error
      await triggerStore.noteRefusal(place, error.message)
      // The reason may name a secret, and is for the builder alone.
      throw error.code === 'forged'
        ? new BatonError('unauthorized', "This request is not from the trigger's service.")
        : new BatonError('not-set-up', 'This trigger cannot check requests now. Its state in the builder says why.')
    })
  await triggerStore.noteRefusal(place, undefined)
  for (const arrival of receipt?.arrivals ?? []) await intake.accept({ live, source: place.source, trigger }, arrival)
  return receipt?.answer === undefined ? reply.send({}) : reply.type('text/plain').send(receipt.answer)
}
