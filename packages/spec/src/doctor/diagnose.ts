import type { Project } from '../document/project.ts'
import type { Finding } from './finding.ts'
import { deepHierarchies } from './rules/deep-hierarchies.ts'
import { descriptionRules } from './rules/description-rules.ts'
import { answersWithoutItems, listWithoutFiles } from './rules/list-rules.ts'
import { longLists } from './rules/long-lists.ts'
import { chatWithoutMemory, sharedMemory } from './rules/memory-rules.ts'
import { nobodyToRemember } from './rules/nobody-to-remember.ts'
import { personWithoutReply } from './rules/person-without-reply.ts'
import { selfApproval } from './rules/self-approval.ts'
import { tooManyTools } from './rules/too-many-tools.ts'
import { unmeetableResultTypes } from './rules/unmeetable-result-types.ts'
import { unreachableAgents } from './rules/unreachable-agents.ts'
import { unsetVariables } from './rules/unset-variables.ts'

/** The gravest first. */
const RULES = [
  selfApproval,
  unmeetableResultTypes,
  unsetVariables,
  listWithoutFiles,
  answersWithoutItems,
  longLists,
  personWithoutReply,
  chatWithoutMemory,
  sharedMemory,
  nobodyToRemember,
  descriptionRules,
  tooManyTools,
  deepHierarchies,
  unreachableAgents,
]

/**
 * What is allowed in a document but known to go wrong, dismissed findings included. The document may have errors.
 * As for `checkProject`, it must not be changed in place afterwards.
 */
export const diagnose = (project: Project): Finding[] => RULES.flatMap((rule) => [...rule(project)])
