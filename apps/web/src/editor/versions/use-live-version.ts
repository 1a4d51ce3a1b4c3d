import { useDeferredValue } from 'react'
import { useDocument } from '../document/document-store.ts'
import { useProjectStatus } from '../document/open-project.ts'
import { hasUnpublishedChanges } from './unpublished-changes.ts'

/** Undefined until the project is published. */
export function useLiveVersion() {
  const live = useProjectStatus((state) => state.live)
  // The comparison reads the whole document, so it waits for a pause in the typing.
  const draft = useDeferredValue(useDocument((project) => project))
  return live ? { ...live, isBehind: hasUnpublishedChanges(draft, live.document) } : undefined
}
