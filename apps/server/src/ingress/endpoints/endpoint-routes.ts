import type { App, Routes } from '../../platform/http/routes.ts'
import { a2aRoutes } from './a2a/a2a-routes.ts'
import { mcpRoutes } from './mcp/mcp-routes.ts'
import { openAiRoutes } from './openai/openai-routes.ts'

/** A published project's chats in other people's protocols. Each has a scope of its own, for the shape of its errors. */
export const endpointRoutes: Routes = async (app, services) => {
  for (const routes of [openAiRoutes, mcpRoutes, a2aRoutes]) app.register((scope) => routes(scope as App, services))
}
