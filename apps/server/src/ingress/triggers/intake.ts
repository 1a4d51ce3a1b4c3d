import type { Arrival, ButtonPress, ChatMessage, KnownChats, ToolUse } from '@baton/adapters'
import { maskInput } from '@baton/engine'
import {
  allowsSender,
  assertSendable,
  BatonError,
  type ChannelSettings,
  type EventTrigger,
  isTooDeep,
  LIMITS,
  type Project,
  type Trigger,
  taskFor,
  writeJson,
} from '@baton/spec'
import { RetryLaterError } from '../../platform/http/http-errors.ts'
import type { Runtime } from '../../runtime/create-runtime.ts'
import type { RunRequest } from '../../runtime/runs/run-starter.ts'
import type { LiveSnapshot } from '../../workspace/versions/version-service.ts'
import type { CallerLimits } from '../gate/caller-limits.ts'
import { downloadFiles } from './download-files.ts'
import type { Source } from './live-triggers.ts'
import { NOTICES } from './replies/notices.ts'
import type { Outbox, ReplyAddress } from './replies/outbox.ts'
import type { TriggerStore } from './trigger-store.ts'

/** What listening to a service, and replying to it, need. */
export type TriggerParts = Runtime & { intake: Intake; outbox: Outbox; triggerStore: TriggerStore }

export interface Delivery {
  live: LiveSnapshot
  source: string
  trigger: Trigger
  /** Waits before another try at a full queue. Without it, the refusal is thrown. */
  slowDown?(): Promise<void>
}

/** Hears of a button's press, which is acknowledged once this resolves. One press may come twice. */
export type OnPress = (delivery: Delivery, press: ButtonPress) => Promise<void>

/** The message that an event starts its run with. Throws if the event will not do. */
export function eventTask(project: Project, trigger: EventTrigger, event: unknown): string {
  assertSendable(event, 'event')
  const message = taskFor(project, trigger, event)
  if (message.trim()) return message
  throw new BatonError(
    'empty-message',
    "This event leaves the trigger's task empty. It lacks the fields that the task uses.",
  )
}

/** Masks what a run or the builder will see. What routes a reply stays, since a chat's id may well be kept as a secret too. */
export function withoutSecrets(arrival: Arrival, { secrets }: ToolUse): Arrival {
  switch (arrival.type) {
    case 'message':
      return {
        ...arrival,
        text: secrets.mask(arrival.text),
        files: arrival.files?.map((file) => ({ ...file, name: secrets.mask(file.name) })),
      }
    case 'press':
      return arrival
    case 'fault':
      return { ...arrival, reason: secrets.mask(arrival.reason) }
    case 'event':
      return isTooDeep(arrival.event)
        ? { type: 'fault', key: arrival.key, reason: `An event was nested more than ${LIMITS.nesting} levels deep.` }
        : { ...arrival, event: secrets.mask(arrival.event) }
  }
}

const OTHER_MEDIA = 'The message came with a video, a recording or the like, which was not received.'

const hasCode = (error: unknown, code: string) => error instanceof BatonError && error.code === code

/** Turns what a service delivers into a run, a notice or a recorded fault: each once, however often it is delivered. */
export class Intake {
  constructor(
    private readonly parts: Runtime & {
      limits: CallerLimits
      outbox: Outbox
      triggerStore: TriggerStore
      onPress: OnPress
    },
  ) {}

  chatsOf(place: Source): KnownChats {
    const { db, outbox } = this.parts
    const address = { projectId: place.projectId, side: 'live', channel: place.source, caller: place.source }
    return {
      has: async (chat) =>
        (await db.conversation.count({ where: { ...address, keyJson: writeJson(chat) } })) > 0 ||
        outbox.hasAnswered(place, chat),
    }
  }

  /** Once this has resolved, the service may be told that it arrived. */
  async accept(delivery: Delivery, arrival: Arrival): Promise<void> {
    const { live, trigger } = delivery
    const senderId = arrival.type === 'message' ? arrival.sender.id : undefined
    const record = (reason: string, key = arrival.key) => this.addFault(delivery, key, reason, senderId)
    if (arrival.type === 'fault') return record(arrival.reason)
    if (arrival.type === 'press') return this.parts.onPress(delivery, arrival)
    // An app that only sends notifications answers nobody.
    if (!trigger.agent) return
    if (arrival.type === 'message' && !allowsSender(trigger as ChannelSettings, arrival.sender)) {
      const { id, name = 'Somebody' } = arrival.sender
      return record(`${name} (${id}) is not among the allowed senders, and got no answer.`, `sender ${id}`)
    }
    try {
      if (arrival.type === 'message') await this.answer(delivery, arrival)
      else await this.start(delivery, arrival.key, { message: eventTask(live.document, trigger, arrival.event) })
    } catch (error) {
      if (!(error instanceof BatonError) || error.code === 'queue-full') throw error
      const content = arrival.type === 'event' ? arrival.event : arrival.text
      await record(`${error.message}\n${writeJson(content)}`)
    }
  }

  private async addFault({ live, source }: Delivery, key: string, reason: string, senderId?: string): Promise<void> {
    const masked = await maskInput(live.document, reason)
    await this.parts.triggerStore.addFault({ projectId: live.projectId, source }, key, masked, senderId)
  }

  private async answer(
    delivery: Delivery,
    {
      key,
      chat,
      to: route,
      sender,
      isGroup,
      text = '',
      files = [],
      hasOtherMedia,
      album,
      isGreeting,
    }: ChatMessage & Arrival,
  ): Promise<void> {
    const { outbox, limits, caps, toolbox } = this.parts
    const { live, source, trigger } = delivery
    const { welcome, allowAttachments } = trigger as ChannelSettings
    const to = route.subject ? { ...route, subject: await maskInput(live.document, route.subject) } : route
    const address: ReplyAddress = { projectId: live.projectId, snapshotHash: live.hash, source, key, chat, to }
    if (await outbox.has(address)) return
    if (isGreeting) return outbox.addNotice(address, trigger, welcome?.trim() || NOTICES.welcome)
    if (!text.trim() && !(allowAttachments && files.length > 0)) {
      const notice = allowAttachments ? NOTICES.onlyTextAndFiles : NOTICES.onlyText
      return outbox.addNotice({ ...address, key: album ?? key }, trigger, notice)
    }
    const countedAs = `${source} ${sender.id}`
    try {
      await limits.countMessage({ live, countedAs, trusted: false })
      await caps.assertLeft(live.projectId, trigger).catch(async (error) => {
        // A message to a person calls no model.
        const session = { projectId: live.projectId, side: 'live', channel: source, caller: source, key: chat } as const
        if (!(await this.parts.takeoverInbox.viewAt(session))) throw error
      })
      const { taken, missed, faults } = await downloadFiles(toolbox, delivery, files)
      if (faults.length > 0) await this.addFault(delivery, `files ${key}`, faults.join('\n'), sender.id)
      if (!text.trim() && taken.length === 0) {
        // Not under the message's key: a second delivery that does get the file needs that for its answer.
        return await outbox.addNotice({ ...address, key: `files ${key}` }, trigger, missed.join('\n\n'))
      }
      const notes = [...missed, ...(hasOtherMedia ? [OTHER_MEDIA] : [])].map((note) => `[${note}]`)
      await this.start(delivery, key, {
        message: [text, ...notes].filter(Boolean).join('\n\n'),
        attachments: taken,
        sender: { id: source, outsideAs: countedAs },
        conversationId: chat,
        user: sender,
        audience: isGroup && 'group',
        queues: true,
        alongside: (tx, run) => outbox.addAnswer(tx, address, run.id),
      })
    } catch (error) {
      if (error instanceof RetryLaterError || hasCode(error, 'conversation-waiting')) {
        // One notice a minute, or a flood would be answered with a flood.
        const notice = { ...address, key: `limit ${chat} ${Math.floor(Date.now() / 60_000)}` }
        await outbox.addNotice(notice, trigger, error instanceof RetryLaterError ? error.message : NOTICES.stillWaiting)
      }
      throw error
    }
  }

  private async start({ live, source, trigger, slowDown }: Delivery, idempotencyKey: string, request: RunRequest) {
    for (;;) {
      try {
        const placed = { agent: trigger.agent, channel: source, caller: source, idempotencyKey }
        return void (await this.parts.starter.start(live, { ...request, ...placed }))
      } catch (error) {
        // It has a run already, from a version with another task.
        if (hasCode(error, 'idempotency-mismatch')) return
        if (!slowDown || !hasCode(error, 'queue-full')) throw error
        await slowDown()
      }
    }
  }
}
