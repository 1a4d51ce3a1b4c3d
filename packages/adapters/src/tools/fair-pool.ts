import type { ToolScope } from './tool-use.ts'

/** A project may take one more place while it has fewer than twice the free ones: two thirds of a pool at most. */
export const isWithinShare = (held: number, free: number): boolean => held < 2 * free

export const ownerOf = ({ projectId, project }: ToolScope): string => projectId ?? project.name

/** Places that the projects of a process share. One that asks for many leaves some free, and waits behind the others. */
export class FairPool {
  private readonly held = new Map<string, number>()
  private readonly waiting = new Map<string, Set<() => void>>()
  private free: number

  constructor(
    private readonly size: number,
    private readonly onIdle = () => {},
  ) {
    this.free = size
  }

  /** Resolves with the function that gives the place back. */
  take(scope: ToolScope, signal: AbortSignal): Promise<() => void> {
    const owner = ownerOf(scope)
    return new Promise((resolve, reject) => {
      signal.throwIfAborted()
      const line = this.waiting.get(owner) ?? new Set()
      const leave = () => {
        signal.removeEventListener('abort', giveUp)
        line.delete(admit)
        if (line.size === 0) this.waiting.delete(owner)
      }
      const giveUp = () => {
        leave()
        reject(signal.reason)
      }
      const admit = () => {
        leave()
        this.count(owner, 1)
        resolve(() => {
          this.count(owner, -1)
          this.admitNext()
          if (this.free === this.size) this.onIdle()
        })
      }
      signal.addEventListener('abort', giveUp)
      this.waiting.set(owner, line.add(admit))
      this.admitNext()
    })
  }

  private count(owner: string, change: number): void {
    const held = (this.held.get(owner) ?? 0) + change
    if (held > 0) this.held.set(owner, held)
    else this.held.delete(owner)
    this.free -= change
  }

  /** The project that holds the fewest goes first, and of equals the one that was served longest ago. */
  private admitNext(): void {
    const heldBy = (owner: string) => this.held.get(owner) ?? 0
    for (;;) {
      const [next] = [...this.waiting].sort(([one], [other]) => heldBy(one) - heldBy(other))
      if (!next || !isWithinShare(heldBy(next[0]), this.free)) return
      const [owner, line] = next
      this.waiting.delete(owner)
      this.waiting.set(owner, line)
      line.values().next().value?.()
    }
  }
}
