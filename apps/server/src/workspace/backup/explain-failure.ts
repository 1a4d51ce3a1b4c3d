import { BatonError } from '@baton/spec'
import { type DatabaseLocation, describeDatabase } from '../../platform/database/open-database.ts'

/** Words what stopped a backup or a restore, be it a full disk or a lost connection, with its `outcome`. */
export function explainFailure(error: unknown, location: DatabaseLocation, outcome: string): BatonError {
  if (!(error instanceof BatonError)) {
    return new BatonError('transfer-failed', `${outcome}: ${(error as Error).message}.`, { cause: error })
  }
  if (error.code !== 'data-folder-in-use') return error
  return new BatonError(error.code, `Baton is running on ${describeDatabase(location)}. Stop it first. ${outcome}.`)
}
