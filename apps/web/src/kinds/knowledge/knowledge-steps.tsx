import { type KnowledgeTool, nameInWords, type Owner, ownerTitle, suggestName } from '@baton/spec'
import { BookOpen } from 'lucide-react'
import { countOf } from '../../base/format/count-of.ts'
import { Button } from '../../base/ui/button.tsx'
import { DialogBody, DialogFooter } from '../../base/ui/dialog.tsx'
import { useDocument } from '../../editor/document/document-store.ts'
import { closeDialog } from '../../editor/view/dialog-store.ts'
import type { Step } from '../../fields/steps/flow.ts'
import { NewResourceForm } from '../../fields/steps/new-resource-form.tsx'
import { PickList } from '../../fields/steps/pick-list.tsx'
import { NewToolForm } from '../tool-form/new-tool-form.tsx'
import { FileList } from './file-list.tsx'
import { AboutFields } from './knowledge-base-fields.tsx'
import { KnowledgeToolFields } from './knowledge-tool-fields.tsx'
import { SitesGroup } from './site-list.tsx'

export const createKnowledgeStep = (next?: (name: string) => Step): Step => ({
  id: 'create-knowledge',
  title: 'Create Knowledge Base',
  description: 'Files and web sites that any agent of this project can search. You add them in a moment.',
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

export const knowledgeToolStep = (owner: Owner, name: string, next?: Step): Step => ({
  id: `knowledge-tool/${name}`,
  title: 'Configure Tool',
  description: (project) => `${ownerTitle(project, owner)} will search “${nameInWords(name)}” through this tool.`,
  content: (
    <NewToolForm<KnowledgeTool>
      owner={owner}
      initial={{ kind: 'knowledge', knowledge: name }}
      suggestedName={suggestName(`search ${name}`, { style: 'camel', fallback: 'search' })}
      Fields={KnowledgeToolFields}
      next={next}
    />
  ),
})

/** It comes last, since an upload needs the knowledge base to be in the document. */
const addFilesStep = (name: string): Step => ({
  id: `knowledge-files/${name}`,
  title: `Add Files or Sites to ${nameInWords(name)}`,
  description: 'They are read in the background, so you need not wait here.',
  content: (
    <>
      <DialogBody>
        <FileList base={name} />
        <SitesGroup base={name} />
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" onClick={closeDialog}>
          Done
        </Button>
      </DialogFooter>
    </>
  ),
})

const contentsOf = (files: number, sites: number) =>
  [(files > 0 || sites === 0) && countOf(files, 'file'), sites > 0 && countOf(sites, 'site')].filter(Boolean).join(', ')

function PickKnowledge({ owner }: { owner: Owner }) {
  const bases = useDocument((project) => project.knowledge)
  const items = Object.entries(bases ?? {}).map(([name, { description, files = {}, sites = [] }]) => ({
    name,
    description,
    badge: contentsOf(Object.keys(files).length, sites.length),
  }))
  return (
    <PickList
      noun="knowledge bases"
      icon={BookOpen}
      items={items}
      next={(name) => knowledgeToolStep(owner, name)}
      create={{
        label: 'Create Knowledge Base',
        step: () => createKnowledgeStep((name) => knowledgeToolStep(owner, name, addFilesStep(name))),
      }}
    />
  )
}

export const pickKnowledgeStep = (owner: Owner): Step => ({
  id: 'pick-knowledge',
  title: 'Use Knowledge Base',
  description: (project) => `Choose the documents that ${ownerTitle(project, owner)} can search, or add new ones.`,
  content: <PickKnowledge owner={owner} />,
})
