import { SERVICE_KINDS } from '@baton/adapters'
import { triggerPath, triggerSource, writeJson } from '@baton/spec'
import type { Logger } from 'pino'
import { type Listening, listen } from './listen.ts'
import { LiveTriggers } from './live-triggers.ts'
import type { TriggerParts } from './trigger-parts.ts'

/** Starts and stops this server's listeners to match what is live. Of several servers, the one with its lease runs each. */
export class Listeners {
  private readonly triggers: LiveTriggers
  /** By all that a listener was started with. */
  private readonly running = new Map<string, () => Promise<void>>()

  constructor(
    private readonly parts: TriggerParts & Pick<TriggerParts, 'db' | 'snapshots' | 'grants'>,
    private readonly baseUrl: string,
    private readonly log: Logger,
  ) {
    this.triggers = new LiveTriggers(parts.db, parts.snapshots, SERVICE_KINDS)
  }

  async tick(): Promise<void> {
    const held = await this.held()
    const outdated = [...this.running].filter(([key]) => !held.has(key))
    await Promise.all(outdated.map(([, stop]) => stop()))
    for (const [key, listening] of held) {
      // Stopping gave up the lease, so the next tick starts its successor.
      if (!this.running.has(key) && outdated.length === 0) this.start(key, listening)
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.running.values()].map((stop) => stop()))
  }

  private async held(): Promise<Map<string, Listening>> {
    const wanted = (await this.triggers.list()).map((found) => ({
      ...found,
      place: { projectId: found.live.projectId, source: triggerSource(found.trigger) ?? '' },
      webhookUrl: `${this.baseUrl}/p/${found.projectName}${triggerPath(found.trigger) ?? ''}`,
    }))
    if (wanted.length === 0) return new Map()
    const leased = await this.parts.triggerStore.lease(wanted.map(({ place }) => place))
    const held = new Map<string, Listening>()
    for (const listening of wanted.filter((_, index) => leased.has(index))) {
      const { place, trigger, webhookUrl } = listening
      const settings = writeJson(trigger)
      const secrets = await this.parts.grants.secretNamesOf(place.projectId)
      const used = secrets.filter(({ name }) => settings.includes(writeJson({ secret: name })))
      held.set(writeJson([place, settings, webhookUrl, used]), listening)
    }
    return held
  }

  private start(key: string, listening: Listening): void {
    const stop = new AbortController()
    const ended = listen(this.parts, listening, stop.signal, this.log)
    this.running.set(key, async () => {
      this.running.delete(key)
      stop.abort()
      await ended
      await this.parts.triggerStore.release(listening.place)
    })
  }
}
