import { countOf } from '../../base/format/count-of.ts'

export const countAgents = (count: number): string => (count === 0 ? 'No agents' : countOf(count, 'agent'))
