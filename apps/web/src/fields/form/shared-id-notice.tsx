import { uniqueName, valueAt } from '@baton/spec'
import { Button } from '../../base/ui/button.tsx'
import { Callout } from '../../base/ui/callout.tsx'
import { at, type Binding, fieldPath, problemAt, setValue } from './binding.ts'

/** An id has no field, since only a written or merged document can get it wrong. This mends one that is. */
export function SharedIdNotice({ entry }: { entry: Binding<{ id?: string }> }) {
  const id = at(entry, 'id')
  const problem = problemAt(id)
  if (!problem) return null
  const [section = '', name = ''] = entry.path
  const siblings = valueAt(entry.form.project, [section]) as Record<string, { id?: string }>
  const ids = Object.entries(siblings).map(([other, each]) => each.id ?? other)

  return (
    <div data-field={fieldPath(id)}>
      <Callout tone="danger">
        <p>{problem}</p>
        <Button size="sm" className="mt-1.5" onClick={() => setValue(id, `the id of ${name}`, uniqueName(name, ids))}>
          Give It a New Id
        </Button>
      </Callout>
    </div>
  )
}
