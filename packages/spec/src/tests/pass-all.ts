import type { Tally } from './test-result.ts'

/** The chance that `k` of a test's attempts, drawn without putting back, have all passed. */
function chanceOfAll({ passed, failed }: Tally, k: number): number {
  let chance = 1
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passed - drawn) / (passed + failed - drawn)
  return chance
}

/**
 * How often all of k tries at a test pass, averaged over the tests: pass^k, as τ-bench (arXiv 2406.12045) defines it.
 * It is given for k = 1, 2, 4 and so on, up to the number of tries. A test with an attempt that has no verdict is left out.
 */
export function passAll(tallies: Tally[]): { k: number; rate: number }[] {
  const judged = tallies.filter((tally) => tally.pending + tally['not-judged'] === 0)
  if (judged.length === 0) return []
  const tries = judged.reduce((fewest, { passed, failed }) => Math.min(fewest, passed + failed), Infinity)
  const steps: number[] = []
  for (let k = 1; k < tries; k *= 2) steps.push(k)
  return [...steps, tries].map((k) => ({
    k,
    rate: judged.reduce((sum, tally) => sum + chanceOfAll(tally, k), 0) / judged.length,
  }))
}
