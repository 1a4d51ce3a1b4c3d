import { onTestFinished } from 'vitest'
import { createTestStorage, type DatabaseKind, type TestStorage } from './test-storage.ts'

/** An empty storage that goes when the current test ends. */
export async function temporaryStorage(kind: DatabaseKind): Promise<TestStorage> {
  const storage = await createTestStorage(kind)
  onTestFinished(storage.remove)
  return storage
}
