import { writeJson } from '@baton/spec'
import { LiveInput, LiveTextarea } from '../../base/ui/live-text.tsx'
import { Select } from '../../base/ui/select.tsx'
import { ErrorText } from '../form/error-text.tsx'
import { parseExactNumber } from '../form/parse-number.ts'
import { type Parsed, useDraft } from '../form/use-draft.ts'
import type { ValueInputProps } from './value-input.tsx'

export const showValue = (value: unknown): string =>
  value == null ? '' : typeof value === 'string' ? value : writeJson(value)

function parseScalar(text: string, { type, required }: ValueInputProps): Parsed<unknown> {
  if (type === 'string') return { value: text || (required ? '' : undefined) }
  if (type === 'boolean') return { value: text ? text === 'true' : undefined }
  if (required && text.trim() === '') return { error: 'Enter a number.' }
  return parseExactNumber(text, { whole: type === 'integer' })
}

export function ScalarInput(props: ValueInputProps) {
  const { type, label, value, onChange, placeholder, problem, required, id } = props
  const draft = useDraft({
    value,
    show: showValue,
    parse: (text) => parseScalar(text, props),
    onChange,
    place: props.place,
  })
  const error = draft.error ?? problem
  const control = {
    id,
    'aria-label': label,
    'aria-invalid': error ? true : undefined,
    value: draft.shown,
    onChange: (event: { target: { value: string } }) => draft.change(event.target.value),
  }

  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      {type === 'string' && <LiveTextarea rows={1} placeholder={placeholder} {...control} />}
      {(type === 'number' || type === 'integer') && <LiveInput placeholder={placeholder} {...control} />}
      {type === 'boolean' && (
        <Select {...control} value={typeof value === 'boolean' ? String(value) : ''}>
          {!required && <option value="">{placeholder ?? 'Not set'}</option>}
          <option value="true">Yes</option>
          <option value="false">No</option>
        </Select>
      )}
      <ErrorText>{error}</ErrorText>
    </div>
  )
}
