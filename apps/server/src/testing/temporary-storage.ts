import { onTestFinished } from 'vitest'
import { createServerStorage, createTestStorage, type DatabaseKind, type TestStorage } from './test-storage.ts'

/** A storage with no tables that goes when the current test ends. */
export async function temporaryStorage(kind: DatabaseKind): Promise<TestStorage> {
  const storage = await createTestStorage(kind)
  onTestFinished(storage.remove)
  return storage
}

/** Like `temporaryStorage`, for a test to which migrating is only a wait. */
export async function temporaryServerStorage(kind: DatabaseKind): Promise<TestStorage> {
  const storage = await createServerStorage(kind)
  onTestFinished(storage.remove)
  return storage
}
