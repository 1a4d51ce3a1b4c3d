import type { PeerChannel } from './peer-channel.ts'

/** How long a value is kept, should word of a change be lost. */
const FRESH_MS = 1_000

/** Keeps a value that is read often, until this process or another says that it has changed. A failed read is not kept. */
export class PeerCache<T> {
  private kept: { value: Promise<T>; until: number } | undefined

  constructor(
    private readonly peers: PeerChannel | undefined,
    private readonly kind: string,
    private readonly read: () => Promise<T>,
  ) {
    peers?.listen((notice) => {
      if (notice.kind === kind) this.kept = undefined
    })
  }

  get(): Promise<T> {
    if (this.kept && this.kept.until > performance.now()) return this.kept.value
    const value = this.read()
    this.kept = { value, until: performance.now() + FRESH_MS }
    value.catch(() => {
      this.kept = undefined
    })
    return value
  }

  changed(): void {
    this.kept = undefined
    this.peers?.send({ kind: this.kind })
  }
}
