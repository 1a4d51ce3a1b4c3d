import type { OAuthSettings } from '@baton/spec'
import type { Binding } from '../forms/binding.ts'

// TODO
export const OAuthFields = (_: { oauth: Binding<OAuthSettings | undefined> }) => null
