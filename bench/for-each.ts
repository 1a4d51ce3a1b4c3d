// How the time and the log of a For each stage grow with its rows. See docs/reference/performance.md.
import assert from 'node:assert/strict'
import { runLongList } from '../apps/server/src/testing/long-list.ts'

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1_000, 3_000]
const lines = []
for (const rows of sizes) {
  const { run, booked, ms, logBytes } = await runLongList(rows)
  assert.deepEqual([run.status, booked.length], ['completed', rows])
  lines.push({
    rows,
    seconds: Math.round(ms / 100) / 10,
    msPerRow: Math.round(ms / rows),
    logBytesPerRow: Math.round(logBytes / rows),
  })
}
console.table(lines)
