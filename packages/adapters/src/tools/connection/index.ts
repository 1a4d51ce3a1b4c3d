import type { ConnectionTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<ConnectionTool> = () => ({ perform: () => Promise.reject(new Error('TODO')) })
