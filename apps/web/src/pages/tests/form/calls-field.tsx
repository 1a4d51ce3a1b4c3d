import { type ExpectedCall, type JsonSchema, nameInWords, own, toolOfCall, typeOfValue } from '@baton/spec'
import { X } from 'lucide-react'
import { Button } from '../../../base/ui/button.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { at, type Binding, bind, problemAt, setValue } from '../../../fields/form/binding.ts'
import { ErrorText } from '../../../fields/form/error-text.tsx'
import { SwitchField } from '../../../fields/form/switch-field.tsx'
import { ValueField } from '../../../fields/values/value-field.tsx'
import { type Choices, NameAdder } from './name-adder.tsx'

const LABEL = 'Calls'

const TYPES = ['string', 'number', 'boolean', 'array', 'object'] as const

interface CallDetailsProps {
  call: Binding<Exclude<ExpectedCall, string>>
  parameters: Record<string, JsonSchema>
}

/** A field for each of the tool's arguments. Those of an MCP server's tool are not in the document, so they are typed in. */
function CallDetails({ call, parameters }: CallDetailsProps) {
  const args = at(call, 'arguments')
  const typeOf = (name: string) => {
    const [value, declared] = [own(args.value, name), own(parameters, name)?.type]
    if (value !== undefined) return typeOfValue(value)
    return TYPES.find((type) => type === (declared === 'integer' ? 'number' : declared)) ?? 'string'
  }
  return (
    <div className="flex flex-col gap-2 pe-1 pb-1">
      {Object.keys(parameters).length === 0 ? (
        <ValueField binding={args} type="object" label="Arguments" placeholder="Any" />
      ) : (
        Object.keys({ ...parameters, ...args.value }).map((name) => (
          <ValueField
            key={name}
            binding={at(args, name)}
            type={typeOf(name)}
            label={nameInWords(name)}
            placeholder="Any"
          />
        ))
      )}
      <p className="text-muted text-sm">Give only those that matter. In a text, * stands for anything.</p>
      <SwitchField binding={at(call, 'once')} label="Only Once" hint="Any other call of this tool fails the test." />
    </div>
  )
}

/** The calls that are expected. One tool may be there several times, with other arguments. */
export function CallsField({ binding, tools }: { binding: Binding<ExpectedCall[]>; tools: Choices }) {
  const calls = binding.value ?? []
  const write = (next: ExpectedCall[]) => setValue(binding, LABEL, next.length > 0 ? next : undefined)
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="mb-1.5 font-medium text-sm">{LABEL}</legend>
      {calls.map((call, index) => {
        const name = toolOfCall(call)
        return (
          <fieldset
            key={index}
            aria-label={`Call of ${name}`}
            className="flex min-w-0 flex-col gap-1 rounded-lg border py-1 ps-2.5 pe-1.5"
          >
            <div className="flex items-center gap-1.5">
              <span title={name} className="me-auto truncate font-medium text-sm">
                {tools.titleOf(name)}
              </span>
              <Button
                variant="link"
                size="sm"
                onClick={() => write(calls.with(index, typeof call === 'string' ? { tool: name } : name))}
              >
                {typeof call === 'string' ? 'Expect arguments' : 'Any arguments'}
              </Button>
              <IconButton label={`Remove ${name} from ${LABEL}`} onClick={() => write(calls.toSpliced(index, 1))}>
                <X />
              </IconButton>
            </div>
            {typeof call !== 'string' && (
              <CallDetails
                call={bind(binding.form, [...binding.path, String(index)])}
                parameters={tools.parametersOf?.(name) ?? {}}
              />
            )}
          </fieldset>
        )
      })}
      <NameAdder
        label={LABEL}
        placeholder="Add a tool…"
        choices={tools}
        taken={calls.filter((call) => typeof call === 'string')}
        onAdd={(name) => write([...calls, name])}
      />
      <ErrorText>{problemAt(binding)}</ErrorText>
    </fieldset>
  )
}
