import { startThrowawayPostgres } from './throwaway-postgres.ts'

/** Gives the tests a Postgres server in TEST_DATABASE_URL, unless they have one. */
export default async function setUp(): Promise<(() => void) | undefined> {
  if (process.env.TEST_DATABASE_URL) return undefined
  // A test that crashes Postgres starts one of its own.
  const postgres = await startThrowawayPostgres(['fsync=off', 'full_page_writes=off'])
  if (postgres) process.env.TEST_DATABASE_URL = postgres.url
  else
    console.warn(
      'No Postgres is installed and TEST_DATABASE_URL is not set: the tests named "on postgres" are skipped.',
    )
  return postgres?.stop
}
