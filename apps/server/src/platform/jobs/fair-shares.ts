import { performance } from 'node:perf_hooks'

/** A project may take another slot until it holds this many for each that is free. Alone, it gets nine tenths. */
const HELD_PER_FREE = 9
/** What a heavy user may still hold while the process has no time to spare and others use it too. */
const HELD_WHEN_BUSY = 2
const BUSY_FROM = 0.5
const SAMPLE_MS = 100
/** Small enough that a burst is shared among the workers. */
const FETCH_SIZE = 25
/** How fast a project's use is forgotten. */
const HALF_LIFE_MS = 10_000

/** Says which projects a worker should pass over, so that no project's flood keeps another's jobs waiting or slow. */
export class FairShares {
  private readonly held = new Map<string, number>()
  /** How many of each project's jobs have begun or ended of late. */
  private readonly use = new Map<string, number>()
  private halvedAt = performance.now()
  private sample = { from: performance.eventLoopUtilization(), isBusy: false }

  constructor(private readonly slots: number) {}

  count(projectId: string, change: 1 | -1): void {
    const held = (this.held.get(projectId) ?? 0) + change
    if (held > 0) this.held.set(projectId, held)
    else this.held.delete(projectId)
    this.use.set(projectId, (this.recentUse().get(projectId) ?? 0) + 1)
  }

  /** Those that get no further slot now. */
  atLimit(free: number): string[] {
    const slowed = this.recentUse().size > 1 && this.isBusy() ? this.heavyUsers() : []
    const limitOf = (projectId: string) =>
      Math.min(free * HELD_PER_FREE, slowed.includes(projectId) ? HELD_WHEN_BUSY : Infinity)
    return [...this.held].flatMap(([projectId, held]) => (held >= limitOf(projectId) ? projectId : []))
  }

  /** Those that get one only if nobody else wants it. */
  overShare(): string[] {
    const share = this.slots / (this.held.size + 1)
    return [...this.heavyUsers(), ...[...this.held].flatMap(([projectId, held]) => (held >= share ? projectId : []))]
  }

  /** How many jobs can be fetched at once, without taking any project past its limit. */
  fetchSize(free: number): number {
    const room = Math.floor((free * HELD_PER_FREE - Math.max(0, ...this.held.values())) / (HELD_PER_FREE + 1))
    return Math.max(1, Math.min(room, this.recentUse().size > 1 ? HELD_WHEN_BUSY : FETCH_SIZE))
  }

  private heavyUsers(): string[] {
    const most = Math.max(...this.recentUse().values())
    return [...this.use].flatMap(([projectId, use]) => (use >= most / 2 ? projectId : []))
  }

  private recentUse(): Map<string, number> {
    const halvings = Math.floor((performance.now() - this.halvedAt) / HALF_LIFE_MS)
    this.halvedAt += halvings * HALF_LIFE_MS
    for (const [projectId, use] of halvings > 0 ? this.use : []) {
      if (use >= 2 ** halvings) this.use.set(projectId, use / 2 ** halvings)
      else this.use.delete(projectId)
    }
    return this.use
  }

  private isBusy(): boolean {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.sample.from)
    if (idle + active > SAMPLE_MS)
      this.sample = { from: performance.eventLoopUtilization(), isBusy: utilization > BUSY_FROM }
    return this.sample.isBusy
  }
}
