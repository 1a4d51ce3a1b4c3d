import { connectionKind } from '../tools/connection/connection-tool-kind.ts'
import { functionKind } from '../tools/function/function-tool-kind.ts'
import { knowledgeBaseKind } from '../tools/knowledge/knowledge-tool-kind.ts'
import { variableKind } from '../variables/variable-kind.ts'
import type { NameRule } from './name-rules.ts'
import type { ResourceSection } from './resources.ts'

export interface ResourceKind {
  /** As a sentence has it, after "a". */
  noun: string
  /** The rule for its name, if that is not the usual one. */
  nameRule?: NameRule
  /** Set if something is stored under its `id`, which is its first name. */
  hasId?: true
  /** Set if it holds for every agent, so that no tool names it. */
  holdsForAll?: true
}

const resourceKinds: Record<ResourceSection, ResourceKind> = {
  variables: variableKind,
  connections: connectionKind,
  functions: functionKind,
  knowledge: knowledgeBaseKind,
  guardrails: { noun: 'guardrail', holdsForAll: true },
}

export const RESOURCE_SECTIONS = Object.keys(resourceKinds) as ResourceSection[]

export const isResourceSection = (key: string | undefined): key is ResourceSection =>
  RESOURCE_SECTIONS.some((section) => section === key)

export const resourceKind = (section: ResourceSection): ResourceKind => resourceKinds[section]
