import type { A2aTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'

export const createAdapter: CreateAdapter<A2aTool> = () => ({ perform: () => Promise.reject(new Error('TODO')) })
