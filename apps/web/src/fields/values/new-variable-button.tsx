import { addResource, resourceKind, uniqueName, VARIABLE_TYPES, type Variable } from '@baton/spec'
import { Plus } from 'lucide-react'
import { use, useState } from 'react'
import { Button } from '../../base/ui/button.tsx'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { onEnter } from '../../base/ui/keyboard.ts'
import { Popover } from '../../base/ui/popover.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { tryEdit } from '../../editor/edits/try-edit.ts'
import { nameFault } from '../form/name-fault.ts'
import { FlowContext, type Recipe } from '../steps/flow.ts'
import { ParamTypeSelect } from './param-type-select.tsx'

interface NewVariableProps {
  /** Called once the variable is in the project. */
  onCreated(name: string, type: Variable['type']): void
}

/** Not a form: React would pass its submission up to the dialog's own. */
function NewVariable({ onCreated }: NewVariableProps) {
  const flow = use(FlowContext)
  const inDocument = useDocument((project) => project.variables)
  const taken = flow ? flow.project.variables : inDocument
  const [typed, setTyped] = useState('')
  const [type, setType] = useState<Variable['type']>('string')
  const suggestion = uniqueName('myVariable', Object.keys(taken ?? {}))
  const name = typed.trim() || suggestion
  const fault = nameFault(taken, 'a variable', resourceKind('variables').nameRule)(name)

  function create(): void {
    if (fault) return
    const add: Recipe = (draft) => addResource(draft, 'variables', name, { type })
    flow?.makeAside(add)
    if (flow || tryEdit(`Add ${name}`, add)) onCreated(name, type)
  }

  return (
    <>
      <Field label="Variable Name" error={fault}>
        <Input
          spellCheck={false}
          value={typed}
          placeholder={suggestion}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={onEnter(create)}
        />
      </Field>
      <Field label="Type">
        <ParamTypeSelect label="Type" types={VARIABLE_TYPES} value={type} onChange={setType} />
      </Field>
      <Button size="sm" variant="primary" className="self-end" onClick={create}>
        Create Variable
      </Button>
    </>
  )
}

/** Adds a variable to the project from a form that needs one, which stays as it is. */
export function NewVariableButton({ onCreated }: NewVariableProps) {
  const [open, setOpen] = useState(false)
  return (
    <Popover
      modal
      label="Create Variable"
      open={open}
      onOpenChange={setOpen}
      className="flex flex-col gap-3"
      trigger={
        <Button size="sm" variant="ghost" className="self-start px-1.5">
          <Plus aria-hidden />
          New Variable
        </Button>
      }
    >
      <NewVariable
        onCreated={(name, type) => {
          setOpen(false)
          onCreated(name, type)
        }}
      />
    </Popover>
  )
}
