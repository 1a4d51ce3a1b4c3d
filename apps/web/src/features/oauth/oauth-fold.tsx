import type { Tool } from '@baton/spec'
import type { Binding } from '../forms/binding.ts'

// TODO
export const OAuthFold = (_: { tool: Binding<Tool> }) => null
