import type { Span } from '@baton/spec'
import type { RunLog } from '../feed/run-log.ts'

export interface DetailProps<S extends Span = Span> {
  runId: string
  log: RunLog
  span: S
}
