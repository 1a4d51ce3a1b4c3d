import { ReactFlowProvider } from '@xyflow/react'
import { useEffect } from 'react'
import { usePageTitle } from '../../base/browser/use-page-title.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { useMergeSearch, useRenameCount } from '../../editor/view/builder-view.ts'
import { BuilderDialogs } from '../../panels/dialogs/builder-dialogs.tsx'
import { BuilderLayout } from './layout/builder-layout.tsx'
import { Shortcuts } from './shortcuts.tsx'

/** Writes new names into the URL, so that a reload or a shared link finds what was renamed. */
function RenamesInUrl() {
  const renames = useRenameCount()
  const mergeSearch = useMergeSearch()
  useEffect(() => {
    if (renames > 0) void mergeSearch({}, { replace: true })
  }, [renames, mergeSearch])
  return null
}

export function BuildPage() {
  usePageTitle(useDocument((project) => project.name))
  return (
    <ReactFlowProvider>
      <BuilderLayout />
      <BuilderDialogs />
      <Shortcuts />
      <RenamesInUrl />
    </ReactFlowProvider>
  )
}
