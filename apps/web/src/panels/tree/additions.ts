import type { ResourceSection } from '@baton/spec'
import { Bot, Layers, ListOrdered, type LucideIcon, Zap } from 'lucide-react'
import type { DialogRequest } from '../../editor/view/dialog-store.ts'
import { RESOURCE_FACES } from '../../kinds/faces.ts'
import type { PaletteItem } from '../canvas/palette-drag.ts'

export interface Addition {
  label: string
  purpose: string
  icon: LucideIcon
  tone: 'agent' | 'trigger' | 'tool'
  request: DialogRequest
  /** Set for what has a card, and so can be dragged to its place. */
  drag?: PaletteItem
}

function resource(section: ResourceSection, purpose: string): Addition {
  const { label, icon } = RESOURCE_FACES[section]
  return {
    label,
    purpose,
    icon,
    tone: section === 'knowledge' ? 'agent' : 'tool',
    request: { type: 'add-resource', section },
  }
}

/** All that can be added to a project. A new trigger leads to `agent`, if there is one. */
export const additions = (agent: string | undefined): Addition[] => [
  {
    label: 'Agent',
    purpose: 'A team member with instructions and tools',
    icon: Bot,
    tone: 'agent',
    request: { type: 'add-agent' },
    drag: { type: 'agent' },
  },
  {
    label: 'Trigger',
    purpose: 'What starts a run: a chat, webhook or schedule',
    icon: Zap,
    tone: 'trigger',
    request: { type: 'add-trigger', agent },
    drag: { type: 'trigger' },
  },
  {
    label: 'Sequence',
    purpose: 'Agents that work one after another',
    icon: ListOrdered,
    tone: 'agent',
    request: { type: 'add-agent', start: 'sequence' },
    drag: { type: 'agent', start: 'sequence' },
  },
  resource('connections', 'An API that agents can call'),
  resource('knowledge', 'Your documents, for agents to search'),
  resource('functions', 'Your own code, for agents to run'),
  resource('variables', 'A value to keep, such as a customer’s name'),
  resource('guardrails', 'Mask card numbers, or block a subject'),
  {
    label: 'Definition',
    purpose: 'Instructions and tools that several agents share',
    icon: Layers,
    tone: 'agent',
    request: { type: 'add-definition' },
  },
]
