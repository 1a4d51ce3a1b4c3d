import { expect, it } from 'vitest'
import { runChaos } from '../../testing/chaos.ts'
import { hasPostgresBinaries } from '../../testing/throwaway-postgres.ts'

it.skipIf(!hasPostgresBinaries())(
  'loses no run and repeats no side effect through kills, freezes and restarts of the database, on postgres',
  { timeout: 600_000 },
  async () => {
    const { ended, takeOvers } = await runChaos({ runs: 300, lanes: 40, kills: 10, freezes: 10, restarts: 2, seed: 1 })
    expect(ended).toBeGreaterThanOrEqual(300)
    expect(takeOvers).not.toEqual([])
  },
)
