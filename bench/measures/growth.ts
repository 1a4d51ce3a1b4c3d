import assert from 'node:assert/strict'
import { copyRun } from '../copy-run.ts'
import { LOOPER } from '../looper.ts'
import { type Measure, QUESTION, type Row } from '../rig.ts'
import { against, inTurns, timed } from '../timing.ts'

const within = (measure: string, value: number, base: number, most: number, show?: (value: number) => string): Row => ({
  measure,
  figure: against(value, base, show),
  target: `at most ${most}×`,
  isMet: value <= most * base,
})

export const storedRuns: Measure = async (rig) => {
  const model = await rig.model()
  const [fresh, full] = [await rig.baton('postgres', model), await rig.baton('postgres', model)]
  await copyRun(full.sql, (await full.api.run(full.project, QUESTION)).id, { withLogs: true })
  const time = await inTurns({ fresh: timed(fresh.run), full: timed(full.run) }, { warmUp: 100, rounds: 200 })
  return [within('A run with 100,000 stored, against a new database', time.full, time.fresh, 1.2)]
}

export const longConversation: Measure = async (rig) => {
  const baton = await rig.baton('postgres', await rig.model())
  const long = baton.turnOf('long')
  for (let turn = 1; turn < 200; turn++) await long()
  const shorts = Array.from({ length: 10 }, (_, number) => baton.turnOf(`short-${number}`))
  for (let turn = 1; turn < 20; turn++) await Promise.all(shorts.map((short) => short()))

  let round = 0
  const time = await inTurns(
    { long: timed(long), short: timed(async () => shorts[round++ % shorts.length]?.()) },
    { rounds: 5 * shorts.length },
  )
  return [within('Turn 200 on, against turn 20 on, with a 20-turn memory', time.long, time.short, 1.2)]
}

export const longRun: Measure = async (rig) => {
  const { api, sql } = await rig.baton('postgres', await rig.model())
  const project = await api.createProject(LOOPER)
  async function run(steps: number): Promise<string> {
    const { id, output } = await api.run(project, String(steps))
    assert.equal(output, 'Done.')
    return id
  }
  async function logBytes(steps: number): Promise<number> {
    const rows = await sql(
      `SELECT sum(octet_length("eventJson"))::int FROM "RunEvent" WHERE "runId" = '${await run(steps)}'`,
    )
    return (rows as [{ sum: number }])[0].sum
  }
  const time = await inTurns({ short: timed(() => run(10)), long: timed(() => run(100)) }, { warmUp: 3, rounds: 9 })
  const kB = (bytes: number) => `${(bytes / 1000).toFixed(0)} kB`
  return [
    within('A run of 100 tool calls in turn, against one of 10', time.long, time.short, 12),
    within('Their logs', await logBytes(100), await logBytes(10), 12, kB),
  ]
}
