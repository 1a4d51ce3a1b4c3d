import { suggestName } from '@baton/spec'
import { Field } from '../../base/ui/field.tsx'
import { Input } from '../../base/ui/input.tsx'
import { useKept } from './flow.ts'

interface NewNameOptions {
  label: string
  hint: string
  /** A valid, free name. The field follows it until the user types their own. */
  suggestion: string
  faultOf: (name: string) => string | undefined
}

/** Words with spaces between them become one name: "Lead report" is leadReport, which screens show in words again. */
const nameOf = (typed: string) => (/\s/.test(typed) && suggestName(typed, { style: 'camel', fallback: '' })) || typed

export function useNewName({ label, hint, suggestion, faultOf }: NewNameOptions) {
  const [typed, setTyped] = useKept<string>('name')
  const words = typed?.trim() || suggestion
  const name = nameOf(words)
  const field = (
    <Field label={label} hint={name === words ? hint : `It will be named ${name}.`} error={faultOf(name)}>
      <Input
        spellCheck={false}
        value={typed ?? suggestion}
        placeholder={suggestion}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Field>
  )
  return { name, field }
}
