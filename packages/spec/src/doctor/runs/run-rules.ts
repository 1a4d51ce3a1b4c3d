import { alwaysDelegates, answersAlone, neverCalled } from './routing-rules.ts'
import { missingId, rawTask } from './task-rules.ts'
import { memoryQueue, repeatedCall, runLimit, spentBudget } from './waste-rules.ts'

const RULES = [
  runLimit,
  spentBudget,
  answersAlone,
  missingId,
  neverCalled,
  repeatedCall,
  rawTask,
  alwaysDelegates,
  memoryQueue,
]

export const RUN_RULES = new Map(RULES.map((rule) => [rule.code, rule]))
