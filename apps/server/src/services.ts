import { createModelResolver, type OutboundClient, type Provider } from '@baton/adapters'
import type { Db } from './db/database.ts'
import { ApprovalService } from './features/approvals/approval-service.ts'
import { ConversationService } from './features/conversations/conversation-service.ts'
import { ProjectService } from './features/projects/project-service.ts'
import { ProviderService } from './features/providers/provider-service.ts'
import { ChatService } from './features/published/chat-service.ts'
import { RunBus } from './features/runs/run-bus.ts'
import { RunExecutor } from './features/runs/run-executor.ts'
import type { RunQueue } from './features/runs/run-queue.ts'
import { RunService } from './features/runs/run-service.ts'
import { RunStarter } from './features/runs/run-starter.ts'
import { RunStore } from './features/runs/run-store.ts'
import type { SecretBox } from './features/secrets/secret-box.ts'
import { SnapshotStore } from './features/versions/snapshot-store.ts'
import { VersionService } from './features/versions/version-service.ts'

interface Resources {
  db: Db
  queue: RunQueue
  box: SecretBox
  outbound: OutboundClient
  environmentProvider: Provider | undefined
}

/** Wires up the services that tRPC, the REST routes and the worker share. */
export function createServices({ db, queue, box, outbound, environmentProvider }: Resources) {
  const projects = new ProjectService(db)
  const snapshots = new SnapshotStore(db)
  const versions = new VersionService(db, snapshots)
  const providers = new ProviderService(db, box, environmentProvider)
  const conversations = new ConversationService(db)
  const bus = new RunBus()
  const store = new RunStore(db, queue, bus)
  const starter = new RunStarter(db, store)
  const runs = new RunService(db, store, bus)
  const approvals = new ApprovalService(db, store)
  const chats = new ChatService({ projects, versions, conversations, starter, runs, store })
  const resolveModel = createModelResolver({ providers: () => providers.withKeys(), outbound })
  const executor = new RunExecutor({ db, store, bus, snapshots, resolveModel })
  return {
    db,
    outbound,
    projects,
    snapshots,
    versions,
    providers,
    conversations,
    starter,
    runs,
    approvals,
    chats,
    executor,
  }
}

export type Services = ReturnType<typeof createServices>
