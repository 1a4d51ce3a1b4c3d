import { type Owner, own, ownerTitle, type VariablesTool } from '@baton/spec'
import { Checkbox } from '../../base/ui/checkbox.tsx'
import { at, fieldPath, problemAt, setValue } from '../../fields/form/binding.ts'
import { ErrorText } from '../../fields/form/error-text.tsx'
import type { Step } from '../../fields/steps/flow.ts'
import { NewVariableButton } from '../../fields/values/new-variable-button.tsx'
import { writableVariables } from '../../fields/values/writable-variables.ts'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'

const LABEL = 'Variables to Fill'

export function VariablesToolFields({ tool }: ToolFieldsProps<VariablesTool>) {
  const binding = at(tool, 'variables')
  const { project } = tool.form
  const chosen = binding.value ?? []
  const problem = problemAt(binding)
  const toggle = (name: string, isOn: boolean) =>
    setValue(binding, LABEL, isOn ? [...chosen, name] : chosen.filter((other) => other !== name))

  return (
    <fieldset
      aria-label={LABEL}
      data-field={fieldPath(binding)}
      data-invalid={problem || chosen.length === 0 ? true : undefined}
      className="flex min-w-0 flex-col gap-2"
    >
      <p className="text-muted text-sm">
        <span className="me-1.5 font-medium text-fg">{LABEL}</span>
        {chosen.length === 0 ? 'Choose at least one.' : 'The model may give any of them in a call.'}
      </p>
      {[...new Set([...writableVariables(project), ...chosen])].map((name) => (
        <Checkbox
          key={name}
          label={name}
          hint={own(project.variables, name)?.description}
          checked={chosen.includes(name)}
          onChange={(event) => toggle(name, event.target.checked)}
        />
      ))}
      <NewVariableButton onCreated={(name) => toggle(name, true)} />
      <ErrorText>{problem}</ErrorText>
    </fieldset>
  )
}

/** With one variable `onOffer`, there is nothing to choose. */
export const variablesToolStep = (owner: Owner, onOffer: string[]): Step => ({
  id: 'variables-tool',
  title: 'Save Variables',
  description: (project) => `${ownerTitle(project, owner)} will save what it learns through this tool.`,
  content: (
    <NewToolForm<VariablesTool>
      owner={owner}
      initial={{ kind: 'variables', variables: onOffer.length === 1 ? onOffer : [] }}
      suggestedName="saveDetails"
      Fields={VariablesToolFields}
    />
  ),
})
