import type { PGlite, PGliteOptions, QueryOptions, Results, Transaction } from '@electric-sql/pglite'
import { diskFullError, tellsOfFullDisk } from './disk-full.ts'
import { startPglite } from './start-pglite.ts'

/** A start holds up the server, so one that has failed is not tried again for each statement. */
const RESTART_PAUSE_MS = 3_000

export type EmbeddedTransaction = Pick<Transaction, 'query' | 'exec' | 'rollback'>

function nameFullDisk(error: unknown): never {
  throw tellsOfFullDisk(error) ? diskFullError() : error
}

/** The Postgres in a folder. After a crash, the next statement starts it again, and it recovers from its log. */
export class EmbeddedPostgres {
  private current: Promise<PGlite>
  /** Set while Postgres is down. */
  private restartAt: number | undefined
  private isClosed = false

  private constructor(
    private readonly folder: string,
    private readonly options: PGliteOptions,
  ) {
    this.current = this.start()
  }

  static async open(folder: string, options: PGliteOptions): Promise<EmbeddedPostgres> {
    const postgres = new EmbeddedPostgres(folder, options)
    await postgres.current
    return postgres
  }

  query<Row>(text: string, values?: unknown[], options?: QueryOptions): Promise<Results<Row>> {
    return this.use((pglite) => pglite.query<Row>(text, values, options))
  }

  exec(script: string): Promise<Results[]> {
    return this.use((pglite) => pglite.exec(script))
  }

  transaction<T>(work: (tx: EmbeddedTransaction) => Promise<T>): Promise<T> {
    // What `work` itself throws may be about another disk.
    let failedWork: { error: unknown } | undefined
    return this.use((pglite) =>
      pglite.transaction((tx) =>
        work({
          query: <Row>(...args: Parameters<Transaction['query']>) => tx.query<Row>(...args).catch(nameFullDisk),
          exec: (...args) => tx.exec(...args).catch(nameFullDisk),
          rollback: tx.rollback,
        }).catch((error) => {
          failedWork = { error }
          throw error
        }),
      ),
    ).catch((error) => Promise.reject(failedWork ? failedWork.error : error))
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.closeCurrent()
  }

  private use<T>(work: (pglite: PGlite) => Promise<T>): Promise<T> {
    if (this.restartAt !== undefined && this.restartAt <= performance.now() && !this.isClosed) {
      this.restartAt = undefined
      this.current = this.closeCurrent().then(() => this.start())
    }
    return this.current.then(work).catch(nameFullDisk)
  }

  private start(): Promise<PGlite> {
    return startPglite(this.folder, this.options, () => {
      this.restartAt = 0
    }).catch((error) => {
      this.restartAt = performance.now() + RESTART_PAUSE_MS
      throw error
    })
  }

  private closeCurrent(): Promise<void> {
    return this.current.then(
      (pglite) => pglite.close(),
      () => {},
    )
  }
}
