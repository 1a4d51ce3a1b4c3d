import { a2aRouter } from '../features/a2a/a2a-router.ts'
import { accountRouters } from '../features/accounts/account-routers.ts'
import { approvalRouter } from '../features/approvals/approval-router.ts'
import { connectionRouter } from '../features/connections/connection-router.ts'
import { conversationRouter } from '../features/conversations/conversation-router.ts'
import { doctorRouter } from '../features/doctor/doctor-router.ts'
import { forkRouter } from '../features/forks/fork-router.ts'
import { grantRouter } from '../features/grants/grant-router.ts'
import { insightRouter } from '../features/insights/insight-router.ts'
import { knowledgeRouter } from '../features/knowledge/knowledge-router.ts'
import { libraryRouter } from '../features/library/library-router.ts'
import { mcpRouter } from '../features/mcp/mcp-router.ts'
import { oauthRouter } from '../features/oauth/oauth-router.ts'
import { projectRouter } from '../features/projects/project-router.ts'
import { providerRouter } from '../features/providers/provider-router.ts'
import { runRouter } from '../features/runs/run-router.ts'
import { secretRouter } from '../features/secrets/secret-router.ts'
import { settingsRouter } from '../features/settings/settings-router.ts'
import { testRouter } from '../features/tests/test-router.ts'
import { toolRouter } from '../features/tools/tool-router.ts'
import { triggerRouter } from '../features/triggers/trigger-router.ts'
import { versionRouter } from '../features/versions/version-router.ts'
import { router } from './trpc.ts'

export const appRouter = router({
  ...accountRouters,
  projects: projectRouter,
  versions: versionRouter,
  providers: providerRouter,
  conversations: conversationRouter,
  runs: runRouter,
  insights: insightRouter,
  forks: forkRouter,
  doctor: doctorRouter,
  tests: testRouter,
  approvals: approvalRouter,
  settings: settingsRouter,
  secrets: secretRouter,
  grants: grantRouter,
  tools: toolRouter,
  triggers: triggerRouter,
  knowledge: knowledgeRouter,
  library: libraryRouter,
  oauth: oauthRouter,
  a2a: a2aRouter,
  mcp: mcpRouter,
  connections: connectionRouter,
})

export type AppRouter = typeof appRouter
