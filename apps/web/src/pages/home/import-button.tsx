import { Upload } from 'lucide-react'
import { useRef } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { FileDrop } from './file-drop.tsx'
import { ImportDialog } from './import-dialog.tsx'
import { useImport } from './use-import.ts'

/** Imports a file that is chosen here or dropped anywhere on the page. */
export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null)
  const { mutate: importFile, data: held, isPending, reset } = useImport()
  const chooseFile = () => picker.current?.click()

  return (
    <>
      <Button loading={isPending} onClick={chooseFile}>
        {!isPending && <Upload />}
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.json,.zip"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0]
          if (file) importFile(file)
          // Or choosing the same file again, once it is corrected, would fire nothing.
          target.value = ''
        }}
      />
      <FileDrop onFile={importFile} />
      {held && <ImportDialog held={held} onChooseFile={chooseFile} onClose={reset} />}
    </>
  )
}
