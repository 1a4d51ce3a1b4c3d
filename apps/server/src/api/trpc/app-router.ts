import { a2aRouter } from './a2a-router.ts'
import { accountRouters } from './account-routers.ts'
import { approvalRouter } from './approval-router.ts'
import { connectionRouter } from './connection-router.ts'
import { conversationRouter } from './conversation-router.ts'
import { doctorRouter } from './doctor-router.ts'
import { forkRouter } from './fork-router.ts'
import { grantRouter } from './grant-router.ts'
import { insightRouter } from './insight-router.ts'
import { knowledgeRouter } from './knowledge-router.ts'
import { libraryRouter } from './library-router.ts'
import { mcpRouter } from './mcp-router.ts'
import { oauthRouter } from './oauth-router.ts'
import { projectRouter } from './project-router.ts'
import { providerRouter } from './provider-router.ts'
import { runRouter } from './run-router.ts'
import { secretRouter } from './secret-router.ts'
import { settingsRouter } from './settings-router.ts'
import { testRouter } from './test-router.ts'
import { toolRouter } from './tool-router.ts'
import { triggerRouter } from './trigger-router.ts'
import { router } from './trpc.ts'
import { versionRouter } from './version-router.ts'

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
