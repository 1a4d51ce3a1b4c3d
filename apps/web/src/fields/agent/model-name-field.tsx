import { errorMessage } from '../../base/api/error-message.ts'
import type { Provider } from '../../editor/providers/provider.ts'
import type { Binding } from '../form/binding.ts'
import { parseText, TextField } from '../form/text-field.tsx'
import { useModelNames } from './use-model-names.tsx'

interface ModelNameFieldProps {
  binding: Binding<string>
  provider: Provider | undefined
  /** If not, the field shows only to edit a name that the document has. */
  isOffered: boolean
  /** Leaves out the advice, for a row of a list. */
  isBrief?: boolean
}

export function ModelNameField({ binding, provider, isOffered, isBrief }: ModelNameFieldProps) {
  const { isInUse, hasList, error, input, list } = useModelNames(provider)
  if (!isOffered && !isInUse && binding.value === undefined) return null

  const how = hasList ? 'Pick one of its models or type a name.' : 'Type the ID of a model or an inference profile.'
  const hint = error
    ? `Its models could not be listed, so type the name. ${errorMessage(error)}`
    : provider && !isBrief && `${how} Left empty, it is ${provider.model || 'the provider’s default'}.`

  return (
    <>
      <TextField
        binding={binding}
        label="Model Name"
        placeholder={provider?.model}
        hint={hint}
        parse={(text) => parseText(text.trim())}
        input={input}
      />
      {list}
    </>
  )
}
