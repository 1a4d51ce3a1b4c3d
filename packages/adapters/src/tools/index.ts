import type { Tool, ToolOfKind } from '@baton/spec'
import type { CreateAdapter } from './tool-adapter.ts'

/** A kind's code and libraries are loaded when a project first uses it. */
export const toolAdapters: { [K in Tool['kind']]: () => Promise<{ createAdapter: CreateAdapter<ToolOfKind<K>> }> } = {
  agent: () => import('./agent/index.ts'),
  connection: () => import('./connection/index.ts'),
  mcp: () => import('./mcp/index.ts'),
  knowledge: () => import('./knowledge/index.ts'),
  a2a: () => import('./a2a/index.ts'),
  handoff: () => import('./handoff/index.ts'),
  variables: () => import('./variables/index.ts'),
  remember: () => import('./remember/index.ts'),
  custom: () => import('./custom/index.ts'),
  email: () => import('./email/index.ts'),
  escalate: () => import('./escalate/index.ts'),
  function: () => import('./function/index.ts'),
}
