import type { KnowledgeBase, KnowledgeTool } from '@baton/spec'
import { BookOpen } from 'lucide-react'
import type { ResourceView, ToolKindView } from '../kind-view.ts'

export const knowledgeToolView: ToolKindView<KnowledgeTool> = {
  label: 'Knowledge',
  icon: BookOpen,
  subject: (tool) => tool.knowledge,
}

export const knowledgeBaseView: ResourceView<KnowledgeBase> = {
  label: 'Knowledge',
  title: 'Knowledge',
  icon: BookOpen,
  addStep: () => ({ id: 'TODO', title: 'TODO', content: null }),
  Fields: () => null,
}
