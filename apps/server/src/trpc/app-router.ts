import { approvalRouter } from '../features/approvals/approval-router.ts'
import { conversationRouter } from '../features/conversations/conversation-router.ts'
import { projectRouter } from '../features/projects/project-router.ts'
import { providerRouter } from '../features/providers/provider-router.ts'
import { runRouter } from '../features/runs/run-router.ts'
import { secretRouter } from '../features/secrets/secret-router.ts'
import { settingsRouter } from '../features/settings/settings-router.ts'
import { toolRouter } from '../features/tools/tool-router.ts'
import { router } from './trpc.ts'

export const appRouter = router({
  projects: projectRouter,
  providers: providerRouter,
  conversations: conversationRouter,
  runs: runRouter,
  approvals: approvalRouter,
  settings: settingsRouter,
  secrets: secretRouter,
  tools: toolRouter,
})

export type AppRouter = typeof appRouter
