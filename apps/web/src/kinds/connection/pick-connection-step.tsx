import {
  addOperations,
  addTool,
  type Connection,
  type ConnectionTool,
  nameInWords,
  type Owner,
  own,
  ownerTitle,
  summarizeOperation,
  uniqueName,
} from '@baton/spec'
import { Plug } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { getDocument, useDocument } from '../../editor/document/document-store.ts'
import { nameFault } from '../../fields/form/name-fault.ts'
import { toolsOf } from '../../fields/form/tools-of.ts'
import { type Recipe, type Step, useFlow } from '../../fields/steps/flow.ts'
import { PickList } from '../../fields/steps/pick-list.tsx'
import { StepFooter } from '../../fields/steps/step-footer.tsx'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NEW_NAME, useNewEntry } from '../../fields/steps/use-new-entry.ts'
import { useNewName } from '../../fields/steps/use-new-name.tsx'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { addConnectionStep, CONNECTION_KINDS } from './add-connection-step.tsx'
import { IMPORT_MORE, ImportMore } from './openapi/import-more.tsx'
import { type Operation, OperationFields } from './operation-fields.tsx'

/** The agent that gets the tool, and the connection's name. */
interface Plan {
  owner: Owner
  name: string
}

const toolStep = ({ owner, name }: Plan, operation: string): Step => ({
  id: `connection-tool/${name}/${operation}`,
  title: 'Configure Tool',
  description: (project) =>
    `${ownerTitle(project, owner)} will call “${nameInWords(operation)}” of “${nameInWords(name)}” through this tool.`,
  content: (
    <NewToolForm<ConnectionTool>
      owner={owner}
      initial={{ kind: 'connection', connection: name, operation }}
      suggestedName={operation}
    />
  ),
})

function NewOperation({ plan, connection }: { plan: Plan; connection: Connection }) {
  const flow = useFlow()
  const operation = useNewEntry<Operation>(['connections', plan.name, 'operations', NEW_NAME], {})
  const { name, field } = useNewName({
    label: 'Operation Name',
    hint: 'Say what it does, such as findOrder.',
    suggestion: uniqueName('newOperation', Object.keys(connection.operations ?? {})),
    faultOf: nameFault(connection.operations, 'an operation'),
  })

  function create(): void {
    flow.make(
      `Add ${name}`,
      (draft) => addOperations(draft, plan.name, { [name]: operation.value }),
      toolStep(plan, name),
    )
  }

  return (
    <StepForm submitLabel="Create Operation" onSubmit={create}>
      {field}
      <OperationFields operation={operation} connection={connection} />
    </StepForm>
  )
}

function ImportOperations({ owner, name }: Plan) {
  const { project, make } = useFlow()
  const add = (label: string, recipe: Recipe) => make(label, recipe, operationStep(owner)(name))
  return <ImportMore project={project} name={name} Footer={StepFooter} onAdd={add} />
}

function PickOperation(plan: Plan) {
  const { owner, name: connectionName } = plan
  const flow = useFlow()
  const { project } = flow
  const connection = own(project.connections, connectionName)
  if (!connection) return <StepFooter />
  const attached = Object.values(toolsOf(project, owner)).flatMap((tool) =>
    tool.kind === 'connection' && tool.connection === connectionName ? tool.operation : [],
  )
  const names = Object.keys(connection.operations ?? {})
  const unattached = names.filter((name) => !attached.includes(name))
  const items = names.map((name) => {
    const { action, description, isRead } = summarizeOperation(connection, name) ?? {}
    return {
      name,
      description: [action, description].filter(Boolean).join(' · '),
      badge: attached.includes(name) ? 'Attached' : isRead ? undefined : 'Writes',
    }
  })

  function attachAll(): void {
    flow.commit(`Add ${countOf(unattached.length, 'tool')}`, (draft) => {
      for (const operation of unattached) {
        const name = uniqueName(operation, Object.keys(toolsOf(draft, owner)))
        addTool(draft, owner, name, { kind: 'connection', connection: connectionName, operation })
      }
    })
  }

  const importStep: Step = {
    id: `import-operations/${connectionName}`,
    ...IMPORT_MORE,
    size: 'lg',
    content: <ImportOperations {...plan} />,
  }
  const createStep: Step = {
    id: `create-operation/${connectionName}/`,
    title: 'Add Operation',
    description: `One thing that agents can do with “${nameInWords(connectionName)}”.`,
    content: <NewOperation plan={plan} connection={connection} />,
  }
  return (
    <PickList
      noun="operations"
      icon={CONNECTION_KINDS[connection.kind].icon}
      items={items}
      empty={`“${nameInWords(connectionName)}” has no operations yet.`}
      next={(operation) => toolStep(plan, operation)}
    >
      {connection.kind === 'openapi' && <Button onClick={() => flow.go(importStep)}>{importStep.title}</Button>}
      <Button variant={unattached.length > 1 ? 'secondary' : 'primary'} onClick={() => flow.go(createStep)}>
        {createStep.title}
      </Button>
      {unattached.length > 1 && (
        <Button variant="primary" onClick={attachAll}>
          Attach all {unattached.length}
        </Button>
      )}
    </PickList>
  )
}

export const operationStep =
  (owner: Owner) =>
  (name: string): Step => ({
    id: `pick-operation/${name}`,
    title: 'Choose an Operation',
    description: (project) => `Choose what ${ownerTitle(project, owner)} can do with “${nameInWords(name)}”.`,
    size: 'lg',
    content: <PickOperation owner={owner} name={name} />,
  })

function PickConnection({ owner }: { owner: Owner }) {
  const connections = useDocument((project) => project.connections)
  const items = Object.entries(connections ?? {}).map(([name, { kind, description, url }]) => ({
    name,
    description: description ?? url,
    badge: CONNECTION_KINDS[kind].label,
  }))
  const next = operationStep(owner)
  return (
    <PickList
      noun="connections"
      icon={Plug}
      items={items}
      next={next}
      create={{ label: 'Add Connection', step: () => addConnectionStep(next) }}
    />
  )
}

export function pickConnectionStep(owner: Owner): Step {
  if (Object.keys(getDocument().connections ?? {}).length === 0) return addConnectionStep(operationStep(owner))
  return {
    id: 'pick-connection',
    title: 'Use Connection',
    description: (project) => `Choose the API or database that ${ownerTitle(project, owner)} can call, or add one.`,
    content: <PickConnection owner={owner} />,
  }
}
