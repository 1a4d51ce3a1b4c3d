import { type Connection, suggestName } from '@baton/spec'
import { Database, FileJson, Globe, type LucideIcon } from 'lucide-react'
import { Button } from '../../base/ui/button.tsx'
import { choicesStep } from '../../fields/steps/choices-step.tsx'
import { type Step, useFlow, useKept } from '../../fields/steps/flow.ts'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import { StepFooter } from '../../fields/steps/step-footer.tsx'
import { AddressFields } from './address-fields.tsx'
import { addLabel, OperationPicker, type Picking, pickedOperations } from './openapi/operation-picker.tsx'

type Next = ((name: string) => Step) | undefined

export const CONNECTION_KINDS: Record<Connection['kind'], { label: string; description: string; icon: LucideIcon }> = {
  http: { label: 'HTTP API', description: 'Describe each request in a form.', icon: Globe },
  openapi: { label: 'OpenAPI', description: "Pick operations from an API's own description.", icon: FileJson },
  postgres: { label: 'Postgres', description: 'Run your own SQL, read-only unless you allow writes.', icon: Database },
}

const createStep = (initial: Connection, suggestedName: string, next: Next): Step => ({
  id: `create-connection/${initial.kind}`,
  title: `Connect to ${initial.kind === 'postgres' ? 'Postgres' : 'an API'}`,
  description: 'Any agent of this project can have its operations as tools.',
  content: (
    <NewResourceForm
      section="connections"
      label="Connection"
      initial={initial}
      suggestedName={suggestedName}
      Fields={AddressFields}
      next={next}
    />
  ),
})

function PickFromDescription({ next }: { next: Next }) {
  const flow = useFlow()
  const [picking, setPicking] = useKept<Picking>('picking')

  function goOn(): void {
    if (!picking) return
    const { description, source } = picking
    const { title = '', url, auth } = description
    const operations = pickedOperations(picking)
    const initial: Connection = {
      kind: 'openapi',
      ...(source && { source }),
      ...(url && { url }),
      ...(auth && { auth }),
    }
    const step = createStep(
      { ...initial, operations },
      suggestName(title.split(' ', 2).join(' '), { style: 'camel', fallback: 'api' }),
      next,
    )
    // After Back, the form keeps what was typed in it, but takes the operations that are picked now.
    const typed = flow.kept[`${step.id}#entry`] as Connection | undefined
    if (typed) flow.keep(`${step.id}#entry`, { ...typed, operations })
    flow.go(step)
  }

  return (
    <>
      <OperationPicker picking={picking} onChange={setPicking} />
      <StepFooter>
        <Button variant="primary" disabled={!picking?.picked.length} onClick={goOn}>
          {addLabel(picking)}
        </Button>
      </StepFooter>
    </>
  )
}

const FIRST_STEPS: Record<Connection['kind'], (next: Next) => Step> = {
  http: (next) => createStep({ kind: 'http' }, 'api', next),
  openapi: (next) => ({
    id: 'create-connection/openapi/pick',
    title: 'Import OpenAPI',
    description: 'Pick the operations that agents may need. You can come back for more.',
    size: 'lg',
    content: <PickFromDescription next={next} />,
  }),
  postgres: (next) => createStep({ kind: 'postgres' }, 'database', next),
}

export const addConnectionStep = (next?: Next): Step =>
  choicesStep(
    { id: 'add-connection', title: 'Add Connection', description: 'Choose what to connect to.' },
    Object.entries(FIRST_STEPS).map(([kind, first]) => ({
      ...CONNECTION_KINDS[kind as Connection['kind']],
      tone: 'tool',
      step: () => first(next),
    })),
  )
