import { callNames, type Owner, type Tool, toolKind } from '@baton/spec'
import type { ReactNode } from 'react'
import { withCopilot } from '../../fields/copilot/with-copilot.tsx'
import { at, type Binding } from '../../fields/form/binding.ts'
import { LongTextField } from '../../fields/form/text-field.tsx'
import { OAuthFold } from '../../fields/oauth/oauth-fold.tsx'
import type { ToolFormParts } from '../view/kind-view.ts'
import { ApprovalField } from './approval-field.tsx'
import { CallFolds } from './call-folds.tsx'
import { ToolTest } from './tool-test/tool-test.tsx'

export const toolNameHint = (tool: Tool): string =>
  toolKind(tool).members
    ? 'Goes before the name of one of its tools where two have the same.'
    : 'The name that the model sees and calls.'

const OCCASIONS = {
  delegation: 'delegate and what a task must contain',
  handoff: 'hand the conversation over',
  call: 'call it and what comes back',
}

interface ToolFieldsProps<T extends Tool> extends ToolFormParts<T> {
  tool: Binding<T>
  owner: Owner
  nameField: ReactNode
}

export function ToolFields<T extends Tool>({ tool: own, owner, nameField, Fields, Options }: ToolFieldsProps<T>) {
  const tool: Binding<Tool> = own
  const { value, form } = tool
  if (!value) return null
  const kind = toolKind(value)
  const parameters = kind.parameters(value, form.project)
  const handsOff = kind.link === 'handoff' || kind.asksForPerson
  return (
    <>
      {nameField}
      <LongTextField
        {...withCopilot(at(tool, 'description'), 'Description')}
        rows={3}
        placeholder={kind.defaultDescription(value, form.project)}
        hint={
          <>
            Say <em>when</em> to {OCCASIONS[handsOff ? 'handoff' : (kind.link ?? 'call')]}. The calling agent decides by
            this text.
          </>
        }
      />
      {Fields && <Fields tool={own} owner={owner} />}
      {kind.members && <h3 className="border-t pt-3.5 font-medium text-muted text-sm">For all of its tools</h3>}
      <ApprovalField settings={tool} names={callNames(form.project, owner, value)} hasMembers={!!kind.members} />
      {Options && <Options tool={own} owner={owner} />}
      {!kind.members && !kind.keepsFacts && !handsOff && <ToolTest tool={tool} owner={owner} parameters={parameters} />}
      <CallFolds
        settings={tool}
        hidden={at(tool, 'hidden')}
        steers={handsOff || kind.fillsVariables || kind.keepsFacts}
        parameters={parameters}
        timeoutSeconds={kind.timeoutSeconds}
        isRead={kind.link ? undefined : (kind.isRead?.(value, form.project) ?? false)}
      />
      <OAuthFold tool={tool} />
    </>
  )
}
