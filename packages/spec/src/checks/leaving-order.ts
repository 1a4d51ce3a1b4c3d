import type { Link } from '../document/links.ts'

/** The agents in the order in which a depth-first walk leaves them. No recursion: a chain can be 2,000 agents long. */
export function leavingOrder(links: Map<string, Link[]>): string[] {
  const order: string[] = []
  const seen = new Set<string>()
  const stack = [{ agent: '', next: links.keys() as Iterator<string> }]
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const agent: string | undefined = top.next.next().value
    if (agent === undefined) {
      stack.pop()
      order.push(top.agent)
    } else if (!seen.has(agent)) {
      seen.add(agent)
      stack.push({ agent, next: (links.get(agent) ?? []).map(({ to }) => to).values() })
    }
  }
  return order
}
