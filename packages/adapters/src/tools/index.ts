import type { Tool, ToolOfKind } from '@baton/spec'
import type { CreateAdapter } from './tool-adapter.ts'

/** A kind's code and libraries are loaded when a project first uses it. */
export const toolAdapters: { [K in Tool['kind']]: () => Promise<{ createAdapter: CreateAdapter<ToolOfKind<K>> }> } = {
  agent: () => import('./agent/index.ts'),
  custom: () => import('./custom/index.ts'),
  function: () => import('./function/index.ts'),
}
