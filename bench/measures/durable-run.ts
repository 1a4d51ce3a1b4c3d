import type { Measure, Row } from '../rig.ts'
import { AT_ONCE, against, inTurns, perSecond, timed } from '../timing.ts'

const overFloor = (measure: string, value: number, floor: number, most: number): Row => ({
  measure,
  figure: against(value, floor),
  target: `at most ${most}× the floor`,
  isMet: value <= most * floor,
})

export const durableRun: Measure = async (rig) => {
  const model = await rig.model()
  const [embedded, postgres] = [await rig.baton('embedded', model), await rig.baton('postgres', model)]
  const time = await inTurns(
    { floor: timed(model.floor), embedded: timed(embedded.run), postgres: timed(postgres.run) },
    { warmUp: 100, rounds: 300 },
  )
  const rate = await inTurns(
    { floor: () => perSecond(model.floor, 400), postgres: () => perSecond(postgres.run, 400) },
    { warmUp: 1, rounds: 3 },
  )
  return [
    overFloor('A run through the REST API, on Postgres', time.postgres, time.floor, 4.5),
    overFloor('The same, embedded', time.embedded, time.floor, 10),
    {
      measure: `Runs a second, ${AT_ONCE} at a time, on Postgres`,
      figure: against(rate.postgres, rate.floor, (value) => value.toFixed(0)),
      target: 'at least a quarter of the floor',
      isMet: rate.postgres >= rate.floor / 4,
    },
  ]
}

export const slowModel: Measure = async (rig) => {
  const model = await rig.model(500)
  const [embedded, postgres] = [await rig.baton('embedded', model), await rig.baton('postgres', model)]
  for (const job of [model.floor, embedded.run, postgres.run]) await perSecond(job, 3 * AT_ONCE)
  const time = await inTurns(
    { floor: timed(model.floor), embedded: timed(embedded.run), postgres: timed(postgres.run) },
    { rounds: 9 },
  )
  return [
    overFloor('With 500 ms a model call, on Postgres', time.postgres, time.floor, 1.03),
    overFloor('The same, embedded', time.embedded, time.floor, 1.03),
  ]
}
