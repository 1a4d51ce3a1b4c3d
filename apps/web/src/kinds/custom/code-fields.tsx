import type { Code, JsonSchema } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { CodeField } from '../../fields/form/code-field.tsx'
import { HostsField } from '../../fields/form/hosts-field.tsx'
import { TypeField } from '../../fields/type-builder/type-field.tsx'

export const STARTER_CODE = `export default async function (args, { context, fetch }) {
  console.log('Called with', args)
  return { ok: true }
}
`

/** A type that is always a record: the arguments of a call. */
function ParametersField({ binding, label, hint }: { binding: Binding<JsonSchema>; label: string; hint: string }) {
  return (
    <div className="flex flex-col gap-1">
      <div className="text-sm">
        <span className="font-medium">{label}</span> <span className="ms-1 text-muted">{hint}</span>
      </div>
      <TypeField binding={binding} label={label} />
    </div>
  )
}

/** The fields of a user's code, in a tool or in a function. */
export function CodeFields({ code }: { code: Binding<Code> }) {
  return (
    <>
      <ParametersField
        binding={at(code, 'parameters')}
        label="Parameters"
        hint="What the model fills in. The code gets them as args."
      />
      <CodeField
        binding={at(code, 'code')}
        label="Code"
        language="typescript"
        hint={
          <>
            What it returns goes to the model, and changes to <code>context</code> are kept for the run. To send a
            secret, give a header the value <code>{"{ secret: 'NAME', prefix: 'Bearer ' }"}</code>.
          </>
        }
      />
      <HostsField
        binding={at(code, 'hosts')}
        label="Hosts"
        optional
        hint="The only hosts that fetch can reach, with commas between them."
      />
    </>
  )
}
