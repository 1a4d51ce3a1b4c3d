import { type Owner, own } from '@baton/spec'
import { useMemo } from 'react'
import { useDocument } from '../document/document-store.ts'
import { useBuilderSearch } from './builder-view.ts'

/** The agent or definition whose canvas is open. Undefined for the Overview, which also stands in for one that is gone. */
export function useSubject(): Owner | undefined {
  const section = useBuilderSearch((search) => (search.agent ? 'agents' : 'definitions'))
  const name = useBuilderSearch((search) => search.agent ?? search.definition)
  const exists = useDocument((project) => name !== undefined && own<object>(project[section], name) !== undefined)
  return useMemo(() => (name && exists ? { section, name } : undefined), [section, name, exists])
}
