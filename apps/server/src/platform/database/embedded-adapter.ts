import type { PGlite } from '@electric-sql/pglite'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import type { EmbeddedPostgres } from './embedded-postgres.ts'

/** All that the adapter calls of a PGlite. */
type Client = Pick<EmbeddedPostgres, 'query' | 'exec' | 'transaction'>

type Adapter = Awaited<ReturnType<PrismaPGlite['connect']>>

/**
 * The library's transaction reports success when its COMMIT has failed, which would acknowledge a lost write. Nor does
 * it wait for a ROLLBACK, whose failure would end the process.
 */
async function startTransaction(client: Client, ...args: Parameters<Adapter['startTransaction']>) {
  let ended: Promise<unknown> | undefined
  const watched: Client = {
    query: client.query.bind(client),
    exec: client.exec.bind(client),
    transaction(work) {
      const result = client.transaction((tx) => work({ ...tx, rollback: () => tx.rollback().catch(() => {}) }))
      ended = result
      return result
    },
  }
  const transaction = await (await new PrismaPGlite(watched as PGlite).connect()).startTransaction(...args)
  const commit = transaction.commit.bind(transaction)
  transaction.commit = async () => {
    await Promise.all([commit(), ended])
  }
  return transaction
}

/** Prisma's way to the embedded database. */
export class EmbeddedAdapter extends PrismaPGlite {
  constructor(private readonly postgres: Client) {
    super(postgres as PGlite)
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect()
    adapter.startTransaction = (...args) => startTransaction(this.postgres, ...args)
    return adapter
  }
}
