export type Job = () => Promise<unknown>

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN

export async function timeMs(job: Job): Promise<number> {
  const start = performance.now()
  await job()
  return performance.now() - start
}

/** The median of what each probe returns. They take turns, so that a machine whose speed drifts treats them alike. */
export async function inTurns<Name extends string>(
  probes: Record<Name, () => Promise<number>>,
  { warmUp = 0, rounds }: { warmUp?: number; rounds: number },
): Promise<Record<Name, number>> {
  const series = Object.entries<() => Promise<number>>(probes).map(([name, probe]) => ({
    name,
    probe,
    values: [] as number[],
  }))
  for (let round = -warmUp; round < rounds; round++) {
    for (const { probe, values } of series) {
      const value = await probe()
      if (round >= 0) values.push(value)
    }
  }
  return Object.fromEntries(series.map(({ name, values }) => [name, median(values)])) as Record<Name, number>
}

export const timed = (job: Job) => () => timeMs(job)

export const AT_ONCE = 16

/** Does a job `count` times, several at a time, and returns how many it did in a second. */
export async function perSecond(job: Job, count: number, atOnce = AT_ONCE): Promise<number> {
  let left = count
  const lane = async () => {
    while (left-- > 0) await job()
  }
  return count / ((await timeMs(() => Promise.all(Array.from({ length: atOnce }, lane)))) / 1000)
}

export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`

/** "12.0 ms against 8.0 ms: 1.50×" */
export const against = (value: number, base: number, show = ms): string =>
  `${show(value)} against ${show(base)}: ${(value / base).toFixed(2)}×`
