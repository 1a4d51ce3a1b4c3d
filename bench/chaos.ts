// The long form of the chaos test. Pass a seed to repeat its choices; the timing of real processes will differ.
import { runChaos } from '../apps/server/src/testing/chaos.ts'
import { withPostgres } from './with-postgres.ts'

const seed = Number(process.argv[2] ?? Date.now())
console.log(`Seed ${seed}`)
console.table([await withPostgres((postgresUrl) => runChaos({ runs: 1_000, kills: 20, seed, postgresUrl }))])
