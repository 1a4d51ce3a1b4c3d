import { addOperations, type ConnectionOfKind, own, type Project } from '@baton/spec'
import { type ComponentType, type ReactNode, useState } from 'react'
import { Button } from '../../../base/ui/button.tsx'
import type { Recipe } from '../../../fields/steps/flow.ts'
import { addLabel, OperationPicker, type Picking, pickedOperations } from './operation-picker.tsx'

export const IMPORT_MORE = { title: 'Import Operations', description: 'Pick more operations from the description.' }

interface ImportMoreProps {
  project: Project
  /** The connection's name. */
  name: string
  Footer: ComponentType<{ children?: ReactNode }>
  onAdd(label: string, recipe: Recipe): void
}

/** The content of a dialog that adds operations to a connection that was imported before. */
export function ImportMore({ project, name, Footer, onAdd }: ImportMoreProps) {
  const connection = own(project.connections, name) as ConnectionOfKind<'openapi'> | undefined
  const [picking, setPicking] = useState<Picking>()

  function add(): void {
    if (!picking) return
    const operations = pickedOperations(picking, connection?.operations)
    const recipe: Recipe = (draft) => {
      addOperations(draft, name, operations)
      if (picking.source) Object.assign(own(draft.connections, name) ?? {}, { source: picking.source })
    }
    onAdd(`Add operations to ${name}`, recipe)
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
