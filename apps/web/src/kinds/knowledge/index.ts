import type { KnowledgeBase, KnowledgeTool } from '@baton/spec'
import { BookOpen } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'
import { KnowledgeBaseFields } from './knowledge-base-fields.tsx'
import { createKnowledgeStep, pickKnowledgeStep } from './knowledge-steps.tsx'
import { KnowledgeTarget, KnowledgeToolFields } from './knowledge-tool-fields.tsx'

export const knowledgeToolView: ToolKindView<KnowledgeTool> = {
  label: 'Knowledge',
  icon: BookOpen,
  offer: {
    label: 'Use Knowledge Base',
    description: 'Search your own documents, and answer with their sources.',
    step: pickKnowledgeStep,
  },
  subject: (tool) => tool.knowledge,
  Target: KnowledgeTarget,
  Fields: KnowledgeToolFields,
}

export const knowledgeBaseView: ResourceView<KnowledgeBase> = {
  label: 'Knowledge Base',
  title: 'Knowledge',
  icon: BookOpen,
  addStep: () => createKnowledgeStep(),
  Fields: KnowledgeBaseFields,
}
