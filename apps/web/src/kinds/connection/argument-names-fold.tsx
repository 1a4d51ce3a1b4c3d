import { type HttpOperation, httpArguments } from '@baton/spec'
import { at, type Binding } from '../../fields/form/binding.ts'
import { Fold } from '../../fields/form/fold.tsx'
import { TextField } from '../../fields/form/text-field.tsx'
import type { Parsed } from '../../fields/form/use-draft.ts'
import { parseTrimmed } from './text-parsers.ts'

const parseName = (text: string): Parsed<string> =>
  /^[\w.-]*$/.test(text.trim()) ? parseTrimmed(text) : { error: 'Use only the letters a to z, digits, _, - and dots.' }

export function ArgumentNamesFold({ operation }: { operation: Binding<HttpOperation> }) {
  const names = at(operation, 'argumentNames')
  const parameters = httpArguments(operation.value ?? {}).filter(({ place }) => place !== 'body')
  if (parameters.length === 0) return null
  const summary = parameters.flatMap(({ name, argument }) => (name === argument ? [] : argument)).join(', ')
  return (
    <Fold title="Argument Names" summary={summary || 'As the API has them'} bindings={[names]}>
      <p className="-mt-1 -mb-2 text-muted text-sm">
        What the model and bound inputs call each parameter. The API still gets its own names.
      </p>
      {[...new Set(parameters.map(({ name }) => name))].map((name) => {
        const binding = at(names, name)
        const offered = parameters.flatMap((found) => (found.name === name ? found.argument : [])).join(' and ')
        return (
          <TextField
            key={name}
            binding={binding}
            label={`Name for ${name}`}
            placeholder={offered}
            hint={binding.value && binding.value !== offered ? `The model sees it as ${offered}.` : undefined}
            parse={parseName}
            input={{ dir: 'ltr', spellCheck: false, className: 'font-mono text-sm' }}
          />
        )
      })}
    </Fold>
  )
}
