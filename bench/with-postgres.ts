import { startThrowawayPostgres } from '../apps/server/src/testing/throwaway-postgres.ts'

export async function withPostgres<T>(work: (url: string) => Promise<T>): Promise<T> {
  const postgres = await startThrowawayPostgres()
  if (!postgres) throw new Error('This needs the Postgres server binaries. Install them first.')
  return work(postgres.url).finally(postgres.stop)
}
