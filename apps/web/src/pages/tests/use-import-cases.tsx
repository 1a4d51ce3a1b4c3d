import { useState } from 'react'
import { useFileDrop } from '../../base/files/use-file-drop.ts'
import { useIsReadOnly } from '../../editor/document/document-store.ts'
import { ImportCasesDialog } from './import-cases-dialog.tsx'

/** Import Cases, which a button or a dropped file opens. Put `dialog` inside the element that has `dropHandlers`. */
export function useImportCases(onImported?: (first: string | undefined) => void) {
  const [importing, setImporting] = useState<{ file?: File }>()
  const drop = useFileDrop(useIsReadOnly() ? undefined : ([first]) => setImporting({ file: first?.file }))
  // A picture that is pasted into a field is no cases file.
  const { onPaste: _, ...dropHandlers } = drop.handlers
  const dialog = importing && (
    <ImportCasesDialog dropped={importing.file} onImported={onImported} onClose={() => setImporting(undefined)} />
  )
  return { open: () => setImporting({}), dropHandlers, dialog }
}
