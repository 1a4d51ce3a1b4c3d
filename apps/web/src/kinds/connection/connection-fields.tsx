import {
  addOperations,
  type Connection,
  removeOperation,
  renameOperation,
  summarizeOperation,
  uniqueName,
} from '@baton/spec'
import { Download, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { errorMessage } from '../../base/api/error-message.ts'
import { Button } from '../../base/ui/button.tsx'
import { Dialog, DialogFooter } from '../../base/ui/dialog.tsx'
import { AddRowButton } from '../../fields/form/add-row-button.tsx'
import { type Binding, bind } from '../../fields/form/binding.ts'
import { ErrorText } from '../../fields/form/error-text.tsx'
import { Fold } from '../../fields/form/fold.tsx'
import { Group } from '../../fields/form/group.tsx'
import { nameFault } from '../../fields/form/name-fault.ts'
import { RenameField } from '../../fields/form/rename-field.tsx'
import { useRowFocus } from '../../fields/form/use-row-focus.ts'
import { AddressFields } from './address-fields.tsx'
import { IMPORT_MORE, ImportMore } from './openapi/import-more.tsx'
import { type Operation, OperationFields } from './operation-fields.tsx'

function RemoveOperation({ onRemove }: { onRemove(): string | undefined }) {
  const [refusal, setRefusal] = useState<string>()
  return (
    <div className="flex flex-col items-start gap-1 pb-2">
      <Button size="sm" onClick={() => setRefusal(onRemove())} onBlur={() => setRefusal(undefined)}>
        <Trash2 aria-hidden />
        Remove Operation
      </Button>
      <ErrorText>{refusal}</ErrorText>
    </div>
  )
}

/** The Inspector's fields of a connection. */
export function ConnectionFields({ resource }: { resource: Binding<Connection> }) {
  const { form, path, value: connection } = resource
  const rows = useRowFocus()
  const [added, setAdded] = useState<string>()
  const [isImporting, setImporting] = useState(false)
  if (!connection) return null
  const owner = path.at(-1) ?? ''
  const names = Object.keys(connection.operations ?? {})

  function add(): void {
    const name = uniqueName('newOperation', names)
    setAdded(name)
    form.edit(`Add ${name}`, (draft) => addOperations(draft, owner, { [name]: {} }))
  }

  /** Returns why not, if it cannot be removed. */
  function remove(name: string): string | undefined {
    try {
      rows.remove(() => form.edit(`Remove ${name}`, (draft) => removeOperation(draft, owner, name)))
      return undefined
    } catch (error) {
      return errorMessage(error)
    }
  }

  return (
    <>
      <AddressFields resource={resource} />
      <Group title="Operations" hint={names.length === 0 ? 'None yet. Each one can become a tool.' : undefined}>
        <div ref={rows.ref} className="flex flex-col gap-2">
          {names.map((name, index) => {
            const operation = bind<Operation>(form, [...path, 'operations', name])
            return (
              // Keyed by place, so that a rename keeps the focus, and by count, so that no fold inherits another's state.
              <div
                key={`${index}/${names.length}`}
                data-row
                className="[&_[aria-expanded]>span]:max-w-[90%] [&_[aria-expanded]>span]:truncate"
              >
                <Fold
                  title={name}
                  summary={summarizeOperation(connection, name)?.action}
                  bindings={[operation]}
                  defaultOpen={name === added}
                >
                  <div className="ms-1.5 flex flex-col gap-4 border-s ps-3">
                    <RenameField
                      label="Operation Name"
                      name={name}
                      faultOf={nameFault(connection.operations, 'an operation')}
                      onRename={(to) => form.edit(`Rename ${name}`, (draft) => renameOperation(draft, owner, name, to))}
                    />
                    <OperationFields operation={operation} connection={connection} />
                    <RemoveOperation onRemove={() => remove(name)} />
                  </div>
                </Fold>
              </div>
            )
          })}
          <div className="flex flex-wrap gap-1">
            <AddRowButton onClick={() => rows.add(add)}>Add Operation</AddRowButton>
            {connection.kind === 'openapi' && (
              <Button size="sm" variant="ghost" className="px-1.5" onClick={() => setImporting(true)}>
                <Download aria-hidden />
                {IMPORT_MORE.title}
              </Button>
            )}
          </div>
        </div>
      </Group>
      {isImporting && (
        <Dialog {...IMPORT_MORE} size="lg" onOpenChange={setImporting}>
          <ImportMore
            project={form.project}
            name={owner}
            Footer={DialogFooter}
            onAdd={(label, recipe) => {
              form.edit(label, recipe)
              setImporting(false)
            }}
          />
        </Dialog>
      )}
    </>
  )
}
