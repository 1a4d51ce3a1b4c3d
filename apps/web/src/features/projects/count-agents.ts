export function countAgents(count: number): string {
  if (count === 0) return 'No agents'
  return count === 1 ? '1 agent' : `${count.toLocaleString('en')} agents`
}
