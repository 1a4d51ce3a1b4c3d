import type { FileFormat } from '@baton/spec'
import type { PassageBatch } from './reader/protocol.ts'
import { type Bytes, runReader } from './run-reader.ts'

export type { PassageBatch }

/** Cuts a file into passages, always the same ones. A BatonError means that the file itself is at fault. */
export const readPassages = (format: FileFormat, bytes: Bytes, signal?: AbortSignal): AsyncGenerator<PassageBatch> =>
  runReader({ wanted: 'passages', format }, bytes, signal)
