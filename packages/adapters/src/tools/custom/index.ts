import type { CustomTool } from '@baton/spec'
import type { CreateAdapter } from '../tool-adapter.ts'
import { runCode } from './run-code.ts'
import { sandboxPlaces } from './sandbox-pool.ts'

export const createAdapter: CreateAdapter<CustomTool> = () => ({ perform: runCode, poolOf: () => sandboxPlaces })
