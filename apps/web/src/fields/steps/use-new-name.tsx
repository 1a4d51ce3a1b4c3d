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

export function useNewName({ label, hint, suggestion, faultOf }: NewNameOptions) {
  const [typed, setTyped] = useKept<string>('name')
  const name = typed?.trim() || suggestion
  const field = (
    <Field label={label} hint={hint} error={faultOf(name)}>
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
