import { type Behaviour, defaultMaxIterations, type ModelSettings } from '@baton/spec'
import { at, type Binding } from '../form/binding.ts'
import { Fold } from '../form/fold.tsx'
import { COUNT } from '../form/parse-number.ts'
import { SelectField } from '../form/select-field.tsx'
import { SwitchField } from '../form/switch-field.tsx'
import { NumberField } from '../form/text-field.tsx'

const TOOL_USE = {
  auto: { label: 'Automatic', hint: 'The model decides whether to call a tool.' },
  required: {
    label: 'Required',
    hint: 'The first model call of each message must call a tool, even for a greeting. This helps small models, which tend to answer by themselves.',
  },
}

const REASONING = {
  unset: { label: 'The model’s default', hint: 'How much the model thinks before it answers.' },
  none: { label: 'None', hint: 'It answers at once, if the model allows that.' },
  low: { label: 'Low', hint: 'It thinks briefly, which is enough to choose a tool.' },
  medium: { label: 'Medium', hint: 'It thinks for longer, and uses more tokens.' },
  high: { label: 'High', hint: 'For hard tasks. This takes the most time and tokens.' },
}

function loopFields(behaviour: Binding<Behaviour>) {
  return {
    toolChoice: at(behaviour, 'toolChoice'),
    maxIterations: at(behaviour, 'maxIterations'),
    parallelTools: at(behaviour, 'parallelTools'),
  }
}

function samplingFields(model: Binding<ModelSettings>) {
  return {
    reasoning: at(model, 'reasoning'),
    temperature: at(model, 'temperature'),
    topP: at(model, 'topP'),
    maxTokens: at(model, 'maxTokens'),
  }
}

/** A definition has no model, and an instance no behaviour of its own. */
export function AdvancedFold({ behaviour, model }: { behaviour?: Binding<Behaviour>; model?: Binding<ModelSettings> }) {
  const loop = behaviour && loopFields(behaviour)
  const sampling = model && samplingFields(model)
  const bindings = Object.values<Binding<unknown>>({ ...loop, ...sampling })
  const changed = bindings.filter((binding) => binding.value !== undefined).length

  return (
    <Fold title="Advanced" summary={changed > 0 ? `${changed} set` : undefined} bindings={bindings}>
      {loop && (
        <>
          <SelectField binding={loop.toolChoice} label="Tool Use" options={TOOL_USE} fallback="auto" />
          <NumberField
            binding={loop.maxIterations}
            label="Maximum Iterations"
            hint="Model calls for one task. On the last, it is asked to answer with what it has."
            placeholder={String(defaultMaxIterations(behaviour.value ?? {}))}
            rule={COUNT}
          />
          <SwitchField
            binding={loop.parallelTools}
            label="Parallel Tool Calls"
            hint="Tools that the model asks for together run at the same time."
            fallback
          />
        </>
      )}
      {sampling && (
        <SelectField<keyof typeof REASONING>
          binding={sampling.reasoning}
          label="Reasoning"
          options={REASONING}
          fallback="unset"
        />
      )}
      {sampling && (
        <div className="flex flex-col gap-1.5">
          <div className="grid grid-cols-3 gap-2">
            <NumberField
              binding={sampling.temperature}
              label="Temperature"
              placeholder="0 to 2"
              rule={{ range: [0, 2] }}
            />
            <NumberField binding={sampling.topP} label="Top P" placeholder="0 to 1" rule={{ range: [0, 1] }} />
            <NumberField binding={sampling.maxTokens} label="Max Tokens" placeholder="Default" rule={COUNT} />
          </div>
          <p className="text-muted text-sm">What you leave empty is up to the model.</p>
        </div>
      )}
    </Fold>
  )
}
