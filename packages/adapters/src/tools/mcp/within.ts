/** The work's result, or undefined if it takes longer than `ms`. The work is not stopped. */
export function within<T>(work: Promise<T>, ms: number): Promise<{ value: T } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, Math.max(0, ms), undefined)
    void work.then((value) => resolve({ value }), reject).finally(() => clearTimeout(timer))
  })
}
