import type { Metered } from './find/detector.ts'

const MAX_SECONDS = 2

/** Not the clock's time, or a busy machine would block texts that an idle one lets through. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage()
  return (user + system) / 1e6
}

/** The time that one guardrail has for one message, result or answer. Nothing else in the process runs meanwhile. */
export function createMeter(): Metered {
  let spent = 0
  return (step) => {
    if (spent > MAX_SECONDS) throw new Error(`It took more than ${MAX_SECONDS} seconds.`)
    const start = cpuSeconds()
    const result = step()
    spent += cpuSeconds() - start
    return result
  }
}
