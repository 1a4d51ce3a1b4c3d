import { agentIdOf, agentOfTest, defaultAgent, linksOf, type Project } from '@baton/spec'

/** The present name of the agent with this id or, failing that, this name. Undefined once it is deleted. */
export function findAgent(project: Project, key: string | undefined): string | undefined {
  if (key === undefined) return undefined
  const names = Object.keys(project.agents ?? {})
  return names.find((name) => agentIdOf(project, name) === key) ?? names.find((name) => name === key)
}

/** The first agent that works for no other. */
function topAgent(project: Project): string | undefined {
  const names = Object.keys(project.agents ?? {})
  const reached = new Set(
    names.flatMap((name) => linksOf(project, name).flatMap(({ kind, to }) => (kind === 'handoff' ? [] : to))),
  )
  return names.find((name) => !reached.has(name))
}

/** The agent that takes the next message. A trigger may name one that is gone, so the default is checked too. */
export function chatAgent(project: Project, key: string | undefined): string | undefined {
  const chosen = findAgent(project, key)
  if (chosen !== undefined) return chosen
  const names = Object.keys(project.agents ?? {})
  const hasTrigger = Object.keys(project.triggers ?? {}).length > 0
  const fallback = hasTrigger ? defaultAgent(project) : topAgent(project)
  return names.find((name) => name === fallback) ?? names[0]
}

export function welcomeOf(project: Project, agent: string): string | undefined {
  const triggers = Object.values(project.triggers ?? {}).filter((trigger) => trigger.agent === agent)
  return triggers.map((trigger) => ('welcome' in trigger ? trigger.welcome : undefined)).find(Boolean)
}

const MAX_STARTERS = 3

/** The files that a test sends with its first message. */
export function starterFiles(project: Project, agent: string, message: string): { name: string; sha256: string }[] {
  const test = Object.values(project.tests ?? {}).find(
    (test) => agentOfTest(project, test) === agent && test.turns?.[0]?.message.trim() === message,
  )
  return Object.entries(test?.turns?.[0]?.attachments ?? {}).map(([name, { sha256 }]) => ({ name, sha256 }))
}

/** The messages that the agent's tests open with. */
export function startersOf(project: Project, agent: string): string[] {
  const tests = Object.values(project.tests ?? {}).filter((test) => agentOfTest(project, test) === agent)
  return [...new Set(tests.flatMap(({ turns }) => turns?.[0]?.message.trim() || []))].slice(0, MAX_STARTERS)
}
