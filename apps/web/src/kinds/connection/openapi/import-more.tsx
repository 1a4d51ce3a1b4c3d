import { addOperations, type ConnectionOfKind, own } from '@baton/spec'
import { type ComponentType, type ReactNode, useState } from 'react'
import { Button } from '../../../base/ui/button.tsx'
import { editDocument, useDocument } from '../../../editor/document/document-store.ts'
import { addLabel, OperationPicker, type Picking, pickedOperations } from './operation-picker.tsx'

export const IMPORT_MORE = { title: 'Import Operations', description: 'Pick more operations from the description.' }

interface ImportMoreProps {
  /** The connection's name. */
  name: string
  Footer: ComponentType<{ children?: ReactNode }>
  onAdded(operations: string[]): void
}

/** The content of a dialog that adds operations to a connection that was imported before. */
export function ImportMore({ name, Footer, onAdded }: ImportMoreProps) {
  const connection = useDocument((project) => own(project.connections, name)) as ConnectionOfKind<'openapi'> | undefined
  const [picking, setPicking] = useState<Picking>()

  function add(): void {
    if (!picking) return
    const operations = pickedOperations(picking, connection?.operations)
    editDocument(`Add operations to ${name}`, (draft) => {
      addOperations(draft, name, operations)
      if (picking.source) Object.assign(own(draft.connections, name) ?? {}, { source: picking.source })
    })
    onAdded(Object.keys(operations))
  }

  return (
    <>
      <OperationPicker
        picking={picking}
        onChange={setPicking}
        source={connection?.source}
        present={connection?.operations}
      />
      <Footer>
        <Button variant="primary" disabled={!picking?.picked.length} onClick={add}>
          {addLabel(picking)}
        </Button>
      </Footer>
    </>
  )
}
