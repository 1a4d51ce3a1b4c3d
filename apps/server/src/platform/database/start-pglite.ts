import { PGlite, type PGliteOptions } from '@electric-sql/pglite'
import { diskFullError, tellsOfFullDisk } from './disk-full.ts'
import { SyncingFileSystem } from './syncing-file-system.ts'

const SETTINGS = [
  // The default, fdatasync, does nothing in PGlite.
  'wal_sync_method=fsync',
  'full_page_writes=on',
  // PGlite's posix_fallocate reserves no space, so a full disk would show only at a checkpoint.
  'file_extend_method=write_zeros',
  // A checkpoint keeps this much of the old log for reuse.
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // ANALYZE reads 3,000 rows and not 30,000, since the server waits for it.
  'default_statistics_target=10',
]

const START_PARAMS = [
  // -F turns fsync off.
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  ...SETTINGS.flatMap((setting) => ['-c', setting]),
]

/** The calls by which PGlite runs Postgres once it has started. It catches what the first throws, and calls the second. */
const ENTRIES = [
  '_PostgresMainLoopOnce',
  'stackRestore',
  '_PostgresMainLongJmp',
  '_PostgresSendReadyForQueryIfNecessary',
  '_pgl_run_atexit_funcs',
] as const

/** The exit status by which Postgres reports an ordinary error in a statement. */
const STATEMENT_FAILED = 100

/**
 * Postgres gives up when it cannot write its log. PGlite ignores that, and goes on in the ruined memory: the next
 * statement spins for ever, and closing would write a checkpoint. So from then on, each way in throws.
 */
function fenceAfterCrash(module: PGlite['Module'], crashed: (thrown: unknown) => Error): void {
  let crash: Error | undefined
  for (const name of ENTRIES) {
    const enter: (...args: number[]) => unknown = module[name]
    Object.assign(module, {
      [name](...args: number[]) {
        if (crash) throw crash
        try {
          return enter(...args)
        } catch (thrown) {
          if ((thrown as { status?: number }).status === STATEMENT_FAILED) throw thrown
          crash = crashed(thrown)
          throw crash
        }
      },
    })
  }
}

/** One that has failed to start refuses to close, and its files and timers would stay. */
function discard(pglite: PGlite): void {
  try {
    pglite.Module._emscripten_force_exit(0)
  } catch {
    // It reports its exit by throwing.
  }
}

/** Starts Postgres on `folder`, syncing each commit. After `onCrash`, all that it can still do is close. */
export async function startPglite(folder: string, options: PGliteOptions, onCrash: () => void): Promise<PGlite> {
  let lastWords: string | undefined
  const failure = (thrown: unknown) =>
    tellsOfFullDisk(lastWords ?? thrown)
      ? diskFullError()
      : new Error(`The embedded database stopped: ${lastWords ?? (thrown as Error).message}`)

  const pglite = new PGlite({
    ...options,
    fs: new SyncingFileSystem(folder),
    startParams: START_PARAMS,
    onStderr(line) {
      lastWords ??= /^[^[]+\[\d+\] (?:PANIC|FATAL): +(.*)/.exec(line)?.[1]
      return false
    },
  })
  try {
    await pglite.waitReady
  } catch (thrown) {
    discard(pglite)
    throw failure(thrown)
  }
  fenceAfterCrash(pglite.Module, (thrown) => {
    onCrash()
    return failure(thrown)
  })
  return pglite
}
