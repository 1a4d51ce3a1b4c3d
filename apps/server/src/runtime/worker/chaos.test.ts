import { expect, it } from 'vitest'
import { runChaos } from '../../testing/chaos.ts'

it.skipIf(!process.env.TEST_DATABASE_URL)(
  'loses no run and repeats no side effect while workers are killed, on postgres',
  { timeout: 400_000 },
  async () => {
    const { ended, unknown } = await runChaos({ runs: 200, kills: 3, seed: 1 })
    expect(ended).toBe(200)
    expect(unknown).toBeGreaterThan(0)
  },
)
