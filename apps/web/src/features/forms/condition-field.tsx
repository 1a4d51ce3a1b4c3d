import { checkCondition, type KnownNames, SCOPES } from '@baton/spec'
import { type ReactNode, useRef } from 'react'
import { flushSync } from 'react-dom'
import { Field } from '../../ui/field.tsx'
import { Textarea } from '../../ui/textarea.tsx'
import { type Binding, fieldPath, problemAt, typeValue } from './binding.ts'
import { parseText } from './text-field.tsx'
import { useDraft } from './use-draft.ts'

interface ConditionFieldProps {
  binding: Binding<string>
  label: string
  /** What the condition can refer to. */
  names: KnownNames
  /** A condition that is valid with these names. */
  example: string
  hint?: ReactNode
}

const reference = (scope: string, name: string) =>
  /^[a-z_]\w*$/i.test(name) ? `${scope}.${name}` : `${scope}[${JSON.stringify(name)}]`

/** A CEL condition, checked as it is typed. One with a fault is kept, and the project then lists it as a problem. */
export function ConditionField({ binding, label, names, example, hint }: ConditionFieldProps) {
  const box = useRef<HTMLTextAreaElement>(null)
  const { shown, error, change } = useDraft({
    value: binding.value,
    show: (value) => value ?? '',
    parse: (text: string) => parseText(text.trim()),
    onChange: (value) => typeValue(binding, label, value),
  })
  const fault = binding.value ? checkCondition(binding.value, names) : undefined
  const references = SCOPES.flatMap((scope) => names[scope]?.map((name) => reference(scope, name)) ?? [])

  function insert(text: string): void {
    if (!box.current) return
    const { selectionStart: start, selectionEnd: end } = box.current
    flushSync(() => change(shown.slice(0, start) + text + shown.slice(end)))
    box.current.focus()
    box.current.setSelectionRange(start + text.length, start + text.length)
  }

  return (
    <div className="flex flex-col gap-1.5">
      <Field label={label} hint={hint} error={error ?? fault ?? problemAt(binding)}>
        <Textarea
          ref={box}
          data-field={fieldPath(binding)}
          rows={1}
          maxRows={8}
          dir="ltr"
          spellCheck={false}
          autoCapitalize="off"
          className="font-mono text-sm [font-variant-ligatures:none]"
          value={shown}
          onChange={(event) => change(event.target.value)}
        />
      </Field>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-2.5 gap-y-1.5 rounded-md border bg-sunken px-2.5 py-2 text-muted text-sm [&_code]:font-mono [&_code]:text-fg [&_code]:text-xs [&_code]:[font-variant-ligatures:none]">
        <dt>Names</dt>
        <dd className="flex flex-wrap items-baseline gap-1">
          {references.map((name) => (
            <button
              key={name}
              type="button"
              aria-label={`Insert ${name}`}
              className="wrap-anywhere min-h-6 rounded-md border bg-surface px-1.5 text-start hover:bg-hover"
              onClick={() => insert(name)}
            >
              <code>{name}</code>
            </button>
          ))}
          {!names.context && (
            <span>
              <code>context.</code>
              <i>key</i>
            </span>
          )}
        </dd>
        <dt>Example</dt>
        <dd className="wrap-anywhere">
          <code>{example}</code>
        </dd>
        <dt>Syntax</dt>
        <dd>
          CEL, with <code>== != &lt; &gt; && || ! in</code>. Text goes in quotes.
        </dd>
      </dl>
    </div>
  )
}
