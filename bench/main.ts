// Prints the table of docs/reference/performance.md. Arguments name the measures to take; without any, all are taken.

import { cpus } from 'node:os'
import { canvas } from './measures/canvas.ts'
import { durableRun, slowModel } from './measures/durable-run.ts'
import { footprint } from './measures/footprint.ts'
import { longConversation, longRun, storedRuns } from './measures/growth.ts'
import { sdk } from './measures/sdk.ts'
import { databaseCost, flood, workers } from './measures/sharing.ts'
import { trace } from './measures/trace.ts'
import { type Measure, Rig, type Row } from './rig.ts'
import { withPostgres } from './with-postgres.ts'

const MEASURES: Record<string, Measure> = {
  sdk,
  durableRun,
  slowModel,
  workers,
  flood,
  databaseCost,
  storedRuns,
  longConversation,
  longRun,
  footprint,
  canvas,
  trace,
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES)
const chosen = names.map((name) => {
  const measure = MEASURES[name]
  if (!measure) throw new Error(`There is no measure "${name}". Choose from: ${Object.keys(MEASURES).join(', ')}.`)
  return { name, measure }
})

const rows: Row[] = []
await withPostgres(async (postgresUrl) => {
  for (const { name, measure } of chosen) {
    console.error(`Measuring ${name}…`)
    const rig = new Rig(postgresUrl)
    rows.push(...(await measure(rig).finally(() => rig.close())))
  }
})

console.log(`\nNode ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`)
console.log('| Measure | Figure | Target | Met |\n|---|---|---|---|')
for (const { measure, figure, target, isMet } of rows) {
  console.log(`| ${measure} | ${figure} | ${target} | ${isMet ? 'yes' : '**no**'} |`)
}
