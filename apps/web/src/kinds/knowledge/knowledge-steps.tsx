import { type KnowledgeTool, type Owner, suggestName } from '@baton/spec'
import { BookOpen } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { useDocument } from '../../editor/document/document-store.ts'
import { type Step, useFlow } from '../../fields/steps/flow.ts'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import { PickList } from '../../fields/steps/pick-list.tsx'
import { StepForm } from '../../fields/steps/step-form.tsx'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { FileList } from './file-list.tsx'
import { AboutFields } from './knowledge-base-fields.tsx'
import { KnowledgeToolFields } from './knowledge-tool-fields.tsx'

export const createKnowledgeStep = (next?: (name: string) => Step): Step => ({
  id: 'create-knowledge',
  title: 'Create Knowledge Base',
  description: 'Documents that any agent of this project can search. You add them next.',
  content: (
    <NewResourceForm
      section="knowledge"
      label="Knowledge Base"
      initial={{}}
      suggestedName="documents"
      Fields={AboutFields}
      next={next}
    />
  ),
})

const knowledgeToolStep = (owner: Owner, name: string): Step => ({
  id: `knowledge-tool/${name}`,
  title: 'Configure Tool',
  description: `${owner.name} will search ${name} through this tool.`,
  content: (
    <NewToolForm<KnowledgeTool>
      owner={owner}
      initial={{ kind: 'knowledge', knowledge: name }}
      suggestedName={suggestName(`search ${name}`, { style: 'camel', fallback: 'search' })}
      Fields={KnowledgeToolFields}
    />
  ),
})

function AddFiles({ owner, name }: { owner: Owner; name: string }) {
  const flow = useFlow()
  return (
    <StepForm submitLabel="Continue" onSubmit={() => flow.go(knowledgeToolStep(owner, name))}>
      <FileList base={name} />
    </StepForm>
  )
}

const addFilesStep = (owner: Owner, name: string): Step => ({
  id: `knowledge-files/${name}`,
  title: `Add Files to ${name}`,
  description: 'They are read in the background, so you need not wait here.',
  content: <AddFiles owner={owner} name={name} />,
})

function PickKnowledge({ owner }: { owner: Owner }) {
  const bases = useDocument((project) => project.knowledge)
  const items = Object.entries(bases ?? {}).map(([name, { description, files = {} }]) => ({
    name,
    description,
    badge: countOf(Object.keys(files).length, 'file'),
  }))
  return (
    <PickList
      noun="knowledge bases"
      icon={BookOpen}
      items={items}
      next={(name) => knowledgeToolStep(owner, name)}
      create={{ label: 'Create Knowledge Base', step: () => createKnowledgeStep((name) => addFilesStep(owner, name)) }}
    />
  )
}

export const pickKnowledgeStep = (owner: Owner): Step => ({
  id: 'pick-knowledge',
  title: 'Use Knowledge Base',
  description: `Choose the documents that ${owner.name} can search, or add new ones.`,
  content: <PickKnowledge owner={owner} />,
})
