import { argumentNames, type CallSettings, type JsonSchema, own, ownerNames } from '@baton/spec'
import { ConditionField } from '../../fields/expressions/condition-field.tsx'
import { ExpressionRows } from '../../fields/expressions/expression-rows.tsx'
import { at, type Binding, ownerAt, setValue } from '../../fields/form/binding.ts'
import { Fold } from '../../fields/form/fold.tsx'
import { SwitchField } from '../../fields/form/switch-field.tsx'
import { NumberField } from '../../fields/form/text-field.tsx'
import { TypeFold } from '../../fields/type-builder/type-fold.tsx'
import { NewVariableButton } from '../../fields/values/new-variable-button.tsx'
import { writableVariables } from '../../fields/values/writable-variables.ts'

interface CallFoldsProps {
  settings: Binding<CallSettings>
  /** All of a call's arguments. */
  parameters: JsonSchema
  /** What leaving the time-out out means. */
  timeoutSeconds: number | undefined
  /** Whether a call only reads. Undefined for a delegation, which is never repeated. */
  isRead: boolean | undefined
  /** Absent for a member, which is hidden by not being included. */
  hidden?: Binding<boolean>
  /** Set if a call only steers the run: it takes no time, and returns nothing of its own. */
  steers?: boolean
}

function GuardFold({ settings, hidden }: CallFoldsProps) {
  const guard = at(settings, 'availableWhen')
  const summary = hidden?.value ? 'Hidden' : guard.value || 'Always'
  return (
    <Fold title="Available When" summary={summary} bindings={[guard]}>
      <ConditionField
        binding={guard}
        label="Guard"
        names={ownerNames(settings.form.project, ownerAt(settings))}
        hint="Checked before every model call. While it does not hold, the tool is not offered and cannot run."
      />
      {hidden && <SwitchField binding={hidden} label="Hidden" hint="Only a Before step runs it, never the model." />}
    </Fold>
  )
}

function ExpressionFolds({ settings, parameters, steers }: CallFoldsProps) {
  const { project } = settings.form
  const [inputs, set] = [at(settings, 'inputs'), at(settings, 'set')]
  const names = argumentNames(parameters)
  const known = { ...ownerNames(project, ownerAt(settings)), args: Object.keys(parameters.properties ?? {}) }
  const fields = Object.keys(settings.value?.resultType?.properties ?? {})
  const variables = writableVariables(project)

  function suggestInput(argument: string): string {
    const name = argument.split('.').at(-1)?.replace(/\W/g, '_') ?? ''
    return `${own(project.variables, name) ? 'vars' : 'context'}.${name}`
  }

  function suggestValue(name: string): string {
    if (steers) return `vars.${name}`
    return fields.includes(name) ? `result.${name}` : 'result'
  }

  return (
    <>
      {(names.length > 0 || inputs.value) && (
        <Fold title="Bound Inputs" summary={Object.keys(inputs.value ?? {}).join(', ') || 'None'} bindings={[inputs]}>
          <p className="-mt-1 -mb-2 text-muted text-sm">
            Give an argument its value yourself. The model does not see it and cannot change it. Text goes in quotes.
          </p>
          <ExpressionRows
            binding={inputs}
            noun="Argument"
            names={names}
            known={known}
            addLabel="Bind an Argument"
            suggest={suggestInput}
          />
        </Fold>
      )}
      <Fold title="Set Variables" summary={Object.keys(set.value ?? {}).join(', ') || 'None'} bindings={[set]}>
        <p className="-mt-1 -mb-2 text-muted text-sm">
          After a call succeeds, these variables get their values, all or none.
          {!steers && ' What it returned is result, and a field of that is result.name.'}
        </p>
        <ExpressionRows
          binding={set}
          noun="Variable to set"
          names={variables}
          known={{ ...known, result: steers || fields.length > 0 ? fields : undefined }}
          addLabel="Set a Variable"
          suggest={suggestValue}
        />
        <div className="-mt-3">
          <NewVariableButton onCreated={(name) => setValue(at(set, name), 'Variable to set', suggestValue(name))} />
        </div>
      </Fold>
    </>
  )
}

function OutcomeFolds({ settings, timeoutSeconds, isRead }: CallFoldsProps) {
  const [timeout, idempotent] = [at(settings, 'timeoutSeconds'), at(settings, 'idempotent')]
  const seconds = timeout.value ?? timeoutSeconds
  return (
    <>
      <TypeFold
        binding={at(settings, 'resultType')}
        label="Result Type"
        hint={`The shape that the caller must get. ${isRead === undefined ? 'An agent with no Response Type is asked to answer in it.' : 'Any other result is an error.'}`}
        unsetLabel="Whatever it returns"
      />
      <Fold title="Time-out" summary={seconds ? `${seconds} s` : "The run's limit"} bindings={[timeout]}>
        <NumberField
          binding={timeout}
          label="Seconds"
          hint="A call that takes longer fails, and the caller is told so."
          placeholder={String(timeoutSeconds ?? "The run's limit")}
          rule={{ positive: true }}
        />
        {isRead !== undefined && (
          <SwitchField
            binding={idempotent}
            fallback={isRead}
            label="Safe to Repeat"
            hint="If Baton stops in mid-call, the call is made again. Otherwise its outcome is reported as unknown."
          />
        )}
      </Fold>
    </>
  )
}

/** The folded settings that a tool of any kind has, and so does a member of a tool. */
export function CallFolds(props: CallFoldsProps) {
  const { resultType, timeoutSeconds } = props.settings.value ?? {}
  return (
    <>
      <GuardFold {...props} />
      <ExpressionFolds {...props} />
      {(!props.steers || resultType || timeoutSeconds) && <OutcomeFolds {...props} />}
    </>
  )
}
