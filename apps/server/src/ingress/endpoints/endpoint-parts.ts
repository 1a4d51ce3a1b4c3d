import type { Access } from '../../access/access.ts'
import type { Db } from '../../platform/database/database.ts'
import type { CallerRuns } from '../gate/caller-runs.ts'
import type { Gate } from '../gate/gate.ts'

export interface EndpointParts {
  db: Db
  access: Access
  gate: Gate
  callerRuns: CallerRuns
}
