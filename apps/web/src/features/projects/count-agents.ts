import { countOf } from '../../ui/count-of.ts'

export const countAgents = (count: number): string => (count === 0 ? 'No agents' : countOf(count, 'agent'))
