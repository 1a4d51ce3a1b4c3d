import { execFileSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Measure, Row } from '../rig.ts'
import { against, inTurns, ms, perSecond } from '../timing.ts'

/** Long enough for the server to notice that it is at rest, and give memory back. */
const REST_MS = 30_000
const MOST_MB = { postgres: 250, embedded: 500 }

const megabytes = (value: number) => `${value.toFixed(0)} MB`

async function restingMb(pid: number): Promise<number> {
  await sleep(REST_MS)
  return (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) * 1024) / 1e6
}

export const footprint: Measure = async (rig) => {
  const model = await rig.model()
  const batons = { postgres: await rig.baton('postgres', model), embedded: await rig.baton('embedded', model) }
  const start = await inTurns({ postgres: batons.postgres.restart, embedded: batons.embedded.restart }, { rounds: 5 })

  const rowsOf = async (kind: keyof typeof batons, where: string): Promise<Row[]> => {
    const { pid, run } = batons[kind]
    const idle = await restingMb(pid())
    await perSecond(run, 1_000)
    const early = await restingMb(pid())
    await perSecond(run, 9_000)
    const late = await restingMb(pid())
    return [
      {
        measure: `Second start, ${where}`,
        figure: ms(start[kind]),
        target: 'at most 5 s',
        isMet: start[kind] <= 5_000,
      },
      {
        measure: `Idle memory, ${where}`,
        figure: megabytes(idle),
        target: `under ${MOST_MB[kind]} MB`,
        isMet: idle < MOST_MB[kind],
      },
      {
        measure: 'The same after 10,000 runs, against 1,000',
        figure: against(late, early, megabytes),
        target: `at most 1.1×, and under ${MOST_MB[kind]} MB`,
        isMet: late <= 1.1 * early && late < MOST_MB[kind],
      },
    ]
  }
  return (await Promise.all([rowsOf('postgres', 'on Postgres'), rowsOf('embedded', 'embedded')])).flat()
}
