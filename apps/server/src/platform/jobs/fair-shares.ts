import { performance } from 'node:perf_hooks'

/** A project may take another slot until it holds this many for each that is free. Alone, it gets nine tenths. */
const HELD_PER_FREE = 9
/** What a project may still hold while the process has no time to spare and others use it too. */
const HELD_WHEN_BUSY = 2
const BUSY_FROM = 0.5
const SAMPLE_MS = 100
/** How long a project counts as a user of the process after its last job began. */
const PRESENT_MS = 30_000

/** Says which projects a worker should pass over, so that no project's flood keeps another's jobs waiting or slow. */
export class FairShares {
  private readonly held = new Map<string, number>()
  private last = { projectId: '', at: 0 }
  private sharedUntil = 0
  private sample = { from: performance.eventLoopUtilization(), isBusy: false }

  constructor(private readonly slots: number) {}

  add(projectId: string): void {
    const at = performance.now()
    if (this.last.projectId && this.last.projectId !== projectId) this.sharedUntil = this.last.at + PRESENT_MS
    this.last = { projectId, at }
    this.held.set(projectId, (this.held.get(projectId) ?? 0) + 1)
  }

  remove(projectId: string): void {
    const count = (this.held.get(projectId) ?? 1) - 1
    if (count > 0) this.held.set(projectId, count)
    else this.held.delete(projectId)
  }

  /** Whether more than one project has had jobs here of late. */
  get isShared(): boolean {
    return performance.now() < this.sharedUntil
  }

  /** Those that get no further slot now. */
  atLimit(free: number): string[] {
    return this.holding(
      this.isShared && this.isBusy() ? Math.min(HELD_WHEN_BUSY, free * HELD_PER_FREE) : free * HELD_PER_FREE,
    )
  }

  /** Those that get one only if nobody else wants it. */
  overShare(): string[] {
    return this.holding(this.slots / (this.held.size + 1))
  }

  private holding(least: number): string[] {
    return [...this.held].flatMap(([projectId, count]) => (count >= least ? projectId : []))
  }

  private isBusy(): boolean {
    const { idle, active, utilization } = performance.eventLoopUtilization(this.sample.from)
    if (idle + active > SAMPLE_MS)
      this.sample = { from: performance.eventLoopUtilization(), isBusy: utilization > BUSY_FROM }
    return this.sample.isBusy
  }
}
