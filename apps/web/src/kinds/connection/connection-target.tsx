import { type ConnectionTool, own, shorten, summarizeOperation } from '@baton/spec'
import { at, setValue } from '../../fields/form/binding.ts'
import { ReferenceField } from '../../fields/form/reference-field.tsx'
import { ResourceField } from '../../fields/form/resource-field.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

const HINT_CHARS = 160

export function ConnectionTarget({ tool }: ToolFieldsProps<ConnectionTool>) {
  const connection = own(tool.form.project.connections, tool.value?.connection ?? '')
  const operation = at(tool, 'operation')
  return (
    <>
      <ResourceField binding={at(tool, 'connection')} label="Connection" section="connections" />
      <ReferenceField
        binding={operation}
        label="Operation"
        targets={connection?.operations}
        hint={shorten(summarizeOperation(connection, operation.value ?? '')?.action ?? '', HINT_CHARS)}
        onChoose={(chosen) => setValue(operation, 'Operation', chosen)}
      />
    </>
  )
}
