import { type Agent, uniqueName } from '@baton/spec'
import { Button } from '../../ui/button.tsx'
import { Callout } from '../../ui/callout.tsx'
import { at, type Binding, fieldPath, problemAt, setValue } from '../forms/binding.ts'

/** An id has no field, since only a written or merged document can get it wrong. This mends one that is. */
export function SharedIdNotice({ agent, name }: { agent: Binding<Agent>; name: string }) {
  const id = at(agent, 'id')
  const problem = problemAt(id)
  if (!problem) return null
  const ids = Object.entries(agent.form.project.agents ?? {}).map(([other, each]) => each.id ?? other)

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
