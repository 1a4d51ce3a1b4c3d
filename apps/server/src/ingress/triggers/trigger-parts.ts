import type { Toolbox } from '@baton/adapters'
import type { Access } from '../../access/access.ts'
import type { Db } from '../../platform/database/database.ts'
import type { RunService } from '../../runtime/runs/run-service.ts'
import type { Grants } from '../../workspace/grants/grants.ts'
import type { ProjectService } from '../../workspace/projects/project-service.ts'
import type { SnapshotStore } from '../../workspace/projects/snapshot-store.ts'
import type { VersionService } from '../../workspace/versions/version-service.ts'
import type { Intake } from './intake.ts'
import type { Outbox } from './replies/outbox.ts'
import type { TriggerStore } from './trigger-store.ts'

/** What listening to a service, and replying to it, need. */
export interface TriggerParts {
  db: Db
  access: Access
  toolbox: Toolbox
  grants: Grants
  projects: ProjectService
  snapshots: SnapshotStore
  versions: VersionService
  runs: RunService
  intake: Intake
  outbox: Outbox
  triggerStore: TriggerStore
}
