import { type Instance, own, type Param } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { at, type Binding, fieldPath, problemAt, setValue } from '../form/binding.ts'
import { Group } from '../form/group.tsx'
import { showValue } from '../values/scalar-input.tsx'
import { ValueField } from '../values/value-field.tsx'

function describeDefault({ default: fallback }: Param): string {
  if (fallback == null) return 'Required'
  const shown = typeof fallback === 'boolean' ? (fallback ? 'Yes' : 'No') : showValue(fallback) || 'empty'
  return `Default: ${shown}`
}

/** The values that an instance gives to its definition's parameters. */
export function ParamValuesField({ instance }: { instance: Binding<Instance> }) {
  const values = at(instance, 'params')
  const definition = own(instance.form.project.definitions, instance.value?.definition ?? '')
  const params = Object.entries(definition?.params ?? {})
  const strays = Object.keys(values.value ?? {}).filter((name) => !own(definition?.params, name))
  if (!definition || params.length + strays.length === 0) return null

  return (
    <Group title="Parameters">
      <div className="flex flex-col gap-3">
        {params.map(([name, param]) => (
          <ValueField
            key={name}
            binding={at(values, name)}
            type={param.type}
            label={name}
            hint={param.description}
            placeholder={describeDefault(param)}
          />
        ))}
        {strays.map((name) => (
          <div key={name} data-field={fieldPath(at(values, name))}>
            <Callout tone="danger">
              <p>{problemAt(at(values, name))}</p>
              <Button size="sm" className="mt-1.5" onClick={() => setValue(at(values, name), name, undefined)}>
                Remove Value
              </Button>
            </Callout>
          </div>
        ))}
      </div>
    </Group>
  )
}
