/** Counts the moments at which a waiting step may have become able to move: a decision, or a memory set free. */
export class Wakeups {
  count = 0
  private coming: Promise<void> | undefined
  private announce: (() => void) | undefined

  wake(): void {
    this.count++
    this.announce?.()
    this.coming = undefined
  }

  next(): Promise<void> {
    this.coming ??= new Promise((resolve) => {
      this.announce = resolve
    })
    return this.coming
  }
}
