// The long form of the chaos test. Pass a seed to repeat its choices; the timing of real processes will differ.
import { runChaos } from '../apps/server/src/testing/chaos.ts'
import { median } from './timing.ts'

const seed = Number(process.argv[2] ?? Date.now())
console.log(`Seed ${seed}`)
const { takeOvers, ...counts } = await runChaos({
  runs: 10_000,
  lanes: 80,
  kills: 300,
  freezes: 670,
  restarts: 30,
  seed,
})
console.table([counts])
console.table(
  [false, true].map((duringAnOutage) => {
    const seconds = takeOvers.flatMap(({ seconds, hadOutage }) => (hadOutage === duringAnOutage ? seconds : []))
    const over20 = seconds.filter((one) => one > 20).length
    return { duringAnOutage, takeOvers: seconds.length, median: median(seconds), longest: Math.max(...seconds), over20 }
  }),
)
