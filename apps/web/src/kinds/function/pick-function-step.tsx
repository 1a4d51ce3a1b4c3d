import { BUILT_INS, type FunctionTool, nameInWords, type Owner, own, ownerTitle } from '@baton/spec'
import { SquareFunction } from 'lucide-react'
import { useDocument } from '../../editor/document/document-store.ts'
import type { Step } from '../../fields/steps/flow.ts'
import { PickList } from '../../fields/steps/pick-list.tsx'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { createFunctionStep } from './create-function-step.tsx'

export const functionToolStep = (owner: Owner, name: string): Step => ({
  id: `function-tool/${name}`,
  title: 'Configure Tool',
  description: (project) => `${ownerTitle(project, owner)} will call “${nameInWords(name)}” through this tool.`,
  content: (
    <NewToolForm<FunctionTool> owner={owner} initial={{ kind: 'function', function: name }} suggestedName={name} />
  ),
})

function PickFunction({ owner }: { owner: Owner }) {
  const functions = useDocument((project) => project.functions)
  const items = Object.entries({ ...functions, ...BUILT_INS, ...functions }).map(([name, { description }]) => ({
    name,
    description,
    badge: own(functions, name) ? undefined : 'Built in',
  }))
  const next = (name: string) => functionToolStep(owner, name)
  return (
    <PickList
      noun="functions"
      icon={SquareFunction}
      items={items}
      next={next}
      create={{ label: 'Create Function', step: () => createFunctionStep(next) }}
    />
  )
}

export const pickFunctionStep = (owner: Owner): Step => ({
  id: 'pick-function',
  title: 'Use Function',
  description: (project) => `Choose the function that ${ownerTitle(project, owner)} can call, or write a new one.`,
  content: <PickFunction owner={owner} />,
})
