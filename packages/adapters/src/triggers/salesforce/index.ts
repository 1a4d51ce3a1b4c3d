import { readJson, type SalesforceTrigger, settingText, writeJson } from '@baton/spec'
import * as z from 'zod'
import type { Inlet, TriggerAdapter } from '../trigger-adapter.ts'
import { type BayeuxMessage, openStream } from './open-stream.ts'

const ONLY_NEW = -1
const ALL_RETAINED = -2
/** Salesforce drops a client now and then, and after some hours its token. Neither is a fault. */
const ROUTINE_END = /403::Unknown client|401::Authentication invalid/i

/** A platform event and a change have a `payload`, and a PushTopic's event an `sobject`. */
const dataSchema = z.object({
  event: z.object({ replayId: z.number(), EventUuid: z.string().optional(), createdDate: z.string().optional() }),
  payload: z
    .looseObject({
      CreatedDate: z.unknown().optional(),
      ChangeEventHeader: z.looseObject({ commitTimestamp: z.number().optional() }).optional(),
    })
    .optional(),
  sobject: z.unknown().optional(),
})

/** Until there is a replay id, `since` keeps the events from before the trigger's first start apart from later ones. */
interface Cursor {
  since: number
  replayId?: number
}

async function take({ data }: BayeuxMessage, inlet: Inlet, since: number, mayBeOld: boolean): Promise<void> {
  const read = dataSchema.safeParse(data).data
  if (!read) {
    const text = writeJson(data).slice(0, 500)
    return inlet.accept({
      type: 'fault',
      key: text,
      reason: `Salesforce sent an event that Baton cannot read: ${text}`,
    })
  }
  const { event, payload, sobject } = read
  const { replayId } = event
  const at =
    payload?.ChangeEventHeader?.commitTimestamp ?? Date.parse(String(event.createdDate ?? payload?.CreatedDate))
  if (!(mayBeOld && at < since)) {
    const key = event.EventUuid ?? `${replayId} ${at}`
    await inlet.accept({ type: 'event', key, event: { payload: payload ?? sobject, replayId } })
  }
  await inlet.saveCursor(writeJson({ since, replayId } satisfies Cursor))
}

export const adapter: TriggerAdapter<SalesforceTrigger> = {
  async test(trigger, use) {
    const stream = await openStream(trigger, use)
    await stream.subscribe(ONLY_NEW)
    await stream.close()
    return `Signed in, and found ${settingText(trigger.channel)}.`
  },

  async listen(trigger, inlet, use) {
    const stored: Cursor | undefined = inlet.cursor ? readJson(inlet.cursor) : undefined
    const { since = Date.now(), replayId = ALL_RETAINED } = stored ?? {}
    const stream = await openStream(trigger, use)
    let messages = await stream.subscribe(stored ? replayId : ONLY_NEW).catch(async (error: Error) => {
      if (!/replayId .* invalid/.test(error.message)) throw error
      const reason = `Salesforce no longer has the event ${replayId}, which was the last one read. Baton goes on with the oldest that it has.`
      await inlet.accept({ type: 'fault', key: `expired ${replayId}`, reason })
      return stream.subscribe(ALL_RETAINED)
    })
    if (!stored) await inlet.saveCursor(writeJson({ since } satisfies Cursor))
    await inlet.report()
    try {
      for (; ; messages = await stream.poll()) {
        for (const message of messages) await take(message, inlet, since, stored !== undefined)
      }
    } catch (error) {
      if (!ROUTINE_END.test((error as Error).message)) throw error
    }
  },
}
