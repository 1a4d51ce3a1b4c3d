import { type Owner, type Tool, toolKind } from '@baton/spec'
import type { ReactNode } from 'react'
import { ApprovalField } from './approval-field.tsx'
import { at, type Binding } from './binding.ts'
import { Fold } from './fold.tsx'
import { LongTextField, NumberField } from './text-field.tsx'
import { TypeFold } from './type-fold.tsx'

export const TOOL_NAME_HINT = 'The name that the model sees and calls.'

interface ToolFieldsProps {
  tool: Binding<Tool>
  owner: Owner
  nameField: ReactNode
  /** The switches that only this kind of tool has. */
  children: ReactNode
}

export function ToolFields({ tool, owner, nameField, children }: ToolFieldsProps) {
  const timeout = at(tool, 'timeoutSeconds')
  return (
    <>
      {nameField}
      <LongTextField
        binding={at(tool, 'description')}
        label="Description"
        rows={3}
        placeholder={tool.value && toolKind(tool.value).defaultDescription(tool.value, tool.form.project)}
        hint={
          <>
            Say <em>when</em> to delegate and what a task must contain. The calling agent decides by this text.
          </>
        }
      />
      <ApprovalField tool={tool} owner={owner} />
      {children}
      <TypeFold
        binding={at(tool, 'resultType')}
        label="Result Type"
        hint="The shape that the caller must get. An agent with no Response Type is asked to answer in it."
        unsetLabel="Whatever it returns"
      />
      <Fold title="Time-out" summary={timeout.value ? `${timeout.value} s` : "The run's limit"} bindings={[timeout]}>
        <NumberField
          binding={timeout}
          label="Seconds"
          hint="A call that takes longer fails, and the caller is told so."
          placeholder="The run's limit"
          rule={{ positive: true }}
        />
      </Fold>
    </>
  )
}
