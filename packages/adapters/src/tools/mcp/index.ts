import type { McpTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<McpTool> = () => ({ perform: () => Promise.reject(new Error('TODO')) })
