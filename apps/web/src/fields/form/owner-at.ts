import type { Owner } from '@baton/spec'
import type { Binding } from './binding.ts'

/** The agent or definition that a bound value lies in. */
export const ownerAt = ({ path: [section, name = ''] }: Binding<unknown>): Owner => ({
  section: section === 'definitions' ? section : 'agents',
  name,
})
