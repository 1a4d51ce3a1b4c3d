import {
  agentOfTest,
  agentTitle,
  callablesOf,
  hasSideEffects,
  hasUnlistedMembers,
  type JsonSchema,
  LIMITS,
  renameTest,
  setupsOfTurns,
  type TestCase,
  type TestTurn,
  type Tool,
  toolKind,
  toolsOfTest,
  toolTitle,
} from '@baton/spec'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '../../../base/ui/button.tsx'
import { Callout } from '../../../base/ui/callout.tsx'
import { IconButton } from '../../../base/ui/icon-button.tsx'
import { Switch } from '../../../base/ui/switch.tsx'
import { AddRowButton } from '../../../fields/form/add-row-button.tsx'
import { at, type Binding, bind, setValue } from '../../../fields/form/binding.ts'
import { nameFault } from '../../../fields/form/name-fault.ts'
import { ReferenceField } from '../../../fields/form/reference-field.tsx'
import { RenameField } from '../../../fields/form/rename-field.tsx'
import { LongTextField, TextField } from '../../../fields/form/text-field.tsx'
import { CustomerFields } from './customer-fields.tsx'
import { ExpectFields, PhrasesField } from './expect-fields.tsx'
import { FIRST_RESULT, SetupFields } from './setup-fields.tsx'
import { TurnFields } from './turn-fields.tsx'

function Part({ title, onRemove, children }: { title: string; onRemove?: false | (() => void); children: ReactNode }) {
  return (
    <section aria-label={title} className="flex flex-col gap-3 rounded-xl border px-3 pt-2 pb-2">
      <div className="-me-1.5 -mb-1 flex h-7 items-center justify-between">
        <h3 className="font-semibold">{title}</h3>
        {onRemove && (
          <IconButton label={`Remove ${title.toLowerCase()}`} onClick={onRemove}>
            <X />
          </IconButton>
        )}
      </div>
      {children}
    </section>
  )
}

export function TestForm({
  name,
  test,
  onRenamed,
}: {
  name: string
  test: Binding<TestCase>
  onRenamed(name: string): void
}) {
  const { form, value } = test
  if (!value) return null
  const { project } = form
  const reached = toolsOfTest(project, value)
  const titleOf = (name: string) => toolTitle(project, name, reached.find((placed) => placed.name === name)?.tool)
  const choicesOf = (wanted: (tool: Tool) => unknown) => ({
    names: [
      ...new Set(reached.flatMap(callablesOf).flatMap((callable) => (wanted(callable.tool) ? callable.name : []))),
    ],
    titleOf,
    isOpen: reached.some((placed) => hasUnlistedMembers(placed) && wanted(placed.tool)),
  })
  const parametersOf = (name: string) => {
    const tool = reached.find((placed) => placed.name === name)?.tool
    return ((tool && toolKind(tool).parameters(tool, project).properties) ?? {}) as Record<string, JsonSchema>
  }
  const choices = { tools: { ...choicesOf(() => true), parametersOf }, gated: choicesOf((tool) => tool.approval) }
  const writing = choicesOf((tool) => hasSideEffects(tool, project))
  const unfixed = writing.names.filter((tool) =>
    setupsOfTurns(value).some(({ results }) => !Object.hasOwn(results, tool)),
  )
  const makesUp = value.sideEffects === 'made-up'
  const fixAll = () =>
    setValue(at(test, 'results'), 'Fixed Results', {
      ...Object.fromEntries(unfixed.map((tool) => [tool, FIRST_RESULT])),
      ...value.results,
    })
  const { turns = [], persona, goal, maxTurns, ...others } = value
  const isSimulated = (persona ?? goal ?? maxTurns) !== undefined
  const setTurns = (next: TestTurn[]) => setValue(at(test, 'turns'), 'Turns', next.length > 0 ? next : undefined)
  const written = turns.filter(({ message, ...rest }) => message.trim() || Object.keys(rest).length > 0)
  // Nobody knows beforehand what a model will ask for.
  const addCustomer = () =>
    setValue(test, 'Simulated Customer', {
      ...others,
      ...(written.length > 0 && { turns: written }),
      goal: '',
      sideEffects: 'made-up',
    })
  const removeCustomer = () =>
    setValue(test, 'Simulated Customer', { ...others, turns: turns.length > 0 ? turns : [{ message: '' }] })

  return (
    <div className="flex flex-col gap-4 p-4">
      <div className="grid grid-cols-2 items-start gap-3">
        <RenameField
          label="Test Name"
          name={name}
          faultOf={nameFault(project.tests, 'a test')}
          onRename={(to) => {
            form.edit(`Rename ${name}`, (draft) => renameTest(draft, name, to))
            onRenamed(to)
          }}
        />
        <ReferenceField
          binding={{ ...at(test, 'agent'), value: agentOfTest(project, value) }}
          label="Agent"
          targets={project.agents}
          titleOf={(agent) => agentTitle(project, agent)}
          onChoose={(agent) => setValue(at(test, 'agent'), 'Agent', agent)}
        />
        <TextField binding={at(test, 'title')} label="Title" optional input={{ maxLength: LIMITS.testTitleChars }} />
        <LongTextField binding={at(test, 'description')} label="Description" optional rows={1} />
      </div>
      {(writing.names.length > 0 || writing.isOpen || makesUp) && (
        <Switch
          label="Make Up Side Effects"
          hint="A tool that may change something does not run, and asks for no approval unless the test answers it."
          checked={makesUp}
          onChange={({ target }) =>
            setValue(at(test, 'sideEffects'), 'Side Effects', target.checked ? 'made-up' : undefined)
          }
        />
      )}
      {!makesUp && (unfixed.length > 0 || writing.isOpen) && (
        <Callout tone="warning">
          If the model calls{' '}
          {[...unfixed.map(titleOf), ...(writing.isOpen ? ["an MCP server's tool with no fixed result"] : [])].join(
            ' or ',
          )}
          , it runs for real and may change something.{' '}
          {unfixed.length > 0 && (
            <Button variant="link" size="sm" className="text-inherit underline" onClick={fixAll}>
              Give {unfixed.length > 1 ? 'them fixed results' : 'it a fixed result'}
            </Button>
          )}
        </Callout>
      )}
      {(value.facts || reached.some(({ tool }) => toolKind(tool).keepsFacts)) && (
        <PhrasesField
          binding={at(test, 'facts')}
          label="Remembered of the Customer"
          placeholder="One fact on each line"
        />
      )}
      <SetupFields title="Approvals, Results and Values" setup={test} {...choices} />
      {turns.map((_, index) => {
        const turn = bind<TestTurn>(form, [...test.path, 'turns', String(index)])
        const remove = (turns.length > 1 || isSimulated) && (() => setTurns(turns.toSpliced(index, 1)))
        return (
          <Part key={index} title={`Turn ${index + 1}`} onRemove={remove}>
            <TurnFields turn={turn} tools={choices.tools} />
            <SetupFields title="Only in This Turn" setup={turn} {...choices} />
          </Part>
        )
      })}
      {isSimulated && (
        <Part title="Simulated Customer" onRemove={removeCustomer}>
          <CustomerFields test={test} />
        </Part>
      )}
      {(isSimulated || value.expect) && (
        <Part title="The Whole Conversation">
          {isSimulated && (
            <p className="text-muted text-sm">If nothing is expected, a model judges whether the goal was met.</p>
          )}
          <ExpectFields expect={at(test, 'expect')} tools={choices.tools} isOverall />
        </Part>
      )}
      <div className="flex flex-wrap gap-x-4">
        <AddRowButton onClick={() => setTurns([...turns, { message: '' }])}>Add Turn</AddRowButton>
        {!isSimulated && <AddRowButton onClick={addCustomer}>Add Simulated Customer</AddRowButton>}
      </div>
    </div>
  )
}
