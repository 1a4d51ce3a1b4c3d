import { accountRouters } from './account-routers.ts'
import { catalogueRouter } from './catalogue-router.ts'
import { comparisonRouter } from './comparison-router.ts'
import { customerRouter, transcriptRouter } from './conversation-routers.ts'
import { copilotRouter } from './copilot-router.ts'
import { factRouter } from './fact-router.ts'
import { grantRouter, secretRouter } from './grant-routers.ts'
import { guardrailsRouter } from './guardrails-router.ts'
import { improveRouter } from './improve-router.ts'
import { doctorRouter, insightRouter } from './insight-routers.ts'
import { knowledgeRouter } from './knowledge-router.ts'
import { libraryRouter } from './library-router.ts'
import { notificationRouter } from './notification-router.ts'
import { oauthRouter } from './oauth-router.ts'
import { projectRouter, versionRouter } from './project-routers.ts'
import { providerRouter } from './provider-router.ts'
import { approvalRouter, conversationRouter, forkRouter, runRouter } from './run-routers.ts'
import { settingsRouter } from './settings-router.ts'
import { sitesRouter } from './sites-router.ts'
import { takeoverRouter } from './takeover-router.ts'
import { testRouter } from './test-router.ts'
import { a2aRouter, connectionRouter, mcpRouter, toolRouter } from './tool-routers.ts'
import { triggerRouter } from './trigger-router.ts'
import { router } from './trpc.ts'
import { valueRouter } from './value-router.ts'

export const appRouter = router({
  ...accountRouters,
  projects: projectRouter,
  versions: versionRouter,
  providers: providerRouter,
  conversations: conversationRouter,
  transcripts: transcriptRouter,
  customers: customerRouter,
  runs: runRouter,
  insights: insightRouter,
  facts: factRouter,
  forks: forkRouter,
  copilot: copilotRouter,
  comparisons: comparisonRouter,
  improve: improveRouter,
  doctor: doctorRouter,
  tests: testRouter,
  approvals: approvalRouter,
  takeovers: takeoverRouter,
  notifications: notificationRouter,
  settings: settingsRouter,
  secrets: secretRouter,
  values: valueRouter,
  grants: grantRouter,
  tools: toolRouter,
  catalogue: catalogueRouter,
  triggers: triggerRouter,
  guardrails: guardrailsRouter,
  knowledge: knowledgeRouter,
  sites: sitesRouter,
  library: libraryRouter,
  oauth: oauthRouter,
  a2a: a2aRouter,
  mcp: mcpRouter,
  connections: connectionRouter,
})

export type AppRouter = typeof appRouter
