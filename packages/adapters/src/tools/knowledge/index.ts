import type { KnowledgeTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<KnowledgeTool> = () => ({ perform: () => Promise.reject(new Error('TODO')) })
