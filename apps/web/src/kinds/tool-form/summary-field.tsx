import { fillSummary, type KnownNames, own, splitPlaceholders, type ValueType } from '@baton/spec'
import { referencesIn } from '../../fields/expressions/expression-input.tsx'
import type { Binding } from '../../fields/form/binding.ts'
import { InstructionsText } from '../../fields/instructions/instructions-text.tsx'
import type { Mention } from '../../fields/instructions/mentions-of.ts'

const KINDS: Record<string, Mention['kind']> = { args: 'argument', vars: 'variable', params: 'parameter' }
const SAMPLES: Partial<Record<ValueType, string>> = { number: '80', integer: '42', boolean: 'Yes' }

function mentionsIn(names: KnownNames): Mention[] {
  return [...referencesIn(names)].flatMap(([reference, type]) => {
    const [, scope = '', label = ''] = /^(\w+)\.([\w.]+)$/.exec(reference) ?? []
    const kind = own(KINDS, scope)
    return kind ? { reference, label, kind, hasFields: !type || type === 'object' || type === 'array' } : []
  })
}

/** The headline with a made-up value for each placeholder. */
function previewOf(summary: string, { types }: KnownNames): string | undefined {
  const parts = splitPlaceholders(summary).map((part) => {
    if (typeof part === 'string') return part
    const type = own(types, part.join('.'))
    return (type && SAMPLES[type]) ?? `‹${part.at(-1)}›`
  })
  return fillSummary(parts, {})
}

export function SummaryField({ binding, names }: { binding: Binding<string>; names: KnownNames }) {
  const preview = previewOf(binding.value ?? '', names)
  return (
    <div className="flex flex-col gap-1.5">
      <p className="flex gap-1.5 text-sm">
        <span className="font-medium">Summary</span>
        <span className="text-subtle">Optional</span>
      </p>
      <InstructionsText
        binding={binding}
        label="Summary"
        example="What is to be approved, in a few words"
        mentions={mentionsIn(names)}
        className="max-h-32"
      />
      <p className="text-muted text-sm">The headline that the approver reads. Type @ to insert an argument.</p>
      {preview && (
        <figure aria-label="Preview" className="rounded-lg border border-warning-line bg-warning-soft px-3 py-2">
          <p className="text-muted text-sm">Preview, with made-up values</p>
          <p dir="auto" className="wrap-anywhere font-semibold">
            {preview}
          </p>
        </figure>
      )}
    </div>
  )
}
