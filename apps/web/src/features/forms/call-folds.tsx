import { argumentNames, type CallSettings, type JsonSchema } from '@baton/spec'
import { at, type Binding } from './binding.ts'
import { ExpressionRows } from './expression-rows.tsx'
import { Fold } from './fold.tsx'
import { SwitchField } from './switch-field.tsx'
import { NumberField } from './text-field.tsx'
import { TypeFold } from './type-fold.tsx'

interface CallFoldsProps {
  settings: Binding<CallSettings>
  /** All of a call's arguments. */
  parameters: JsonSchema
  /** What leaving the time-out out means. */
  timeoutSeconds: number | undefined
  /** Whether a call only reads. Undefined for a delegation, which is never repeated. */
  isRead: boolean | undefined
}

/** The folded settings that a tool of any kind has, and so does a member of a tool. */
export function CallFolds({ settings, parameters, timeoutSeconds, isRead }: CallFoldsProps) {
  const [inputs, timeout, idempotent] = [
    at(settings, 'inputs'),
    at(settings, 'timeoutSeconds'),
    at(settings, 'idempotent'),
  ]
  const names = argumentNames(parameters)
  const seconds = timeout.value ?? timeoutSeconds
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
            addLabel="Bind an Argument"
            suggest={(name) => `context.${name.split('.').at(-1)?.replace(/\W/g, '_')}`}
          />
        </Fold>
      )}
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
