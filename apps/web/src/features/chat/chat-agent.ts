import { agentIdOf, agentOfTest, defaultAgent, type Project } from '@baton/spec'

/** The present name of the agent with this id or, failing that, this name. Undefined once it is deleted. */
export function findAgent(project: Project, key: string | undefined): string | undefined {
  if (key === undefined) return undefined
  const names = Object.keys(project.agents ?? {})
  return names.find((name) => agentIdOf(project, name) === key) ?? names.find((name) => name === key)
}

/** The agent that takes the next message. A trigger may name one that is gone, so the default is checked too. */
export function chatAgent(project: Project, key: string | undefined): string | undefined {
  const names = Object.keys(project.agents ?? {})
  const fallback = defaultAgent(project)
  return findAgent(project, key) ?? names.find((name) => name === fallback) ?? names[0]
}

export function welcomeOf(project: Project, agent: string): string | undefined {
  const triggers = Object.values(project.triggers ?? {}).filter((trigger) => trigger.agent === agent)
  return triggers.map((trigger) => ('welcome' in trigger ? trigger.welcome : undefined)).find(Boolean)
}

const MAX_STARTERS = 3

/** The messages that the agent's tests open with. */
export function startersOf(project: Project, agent: string): string[] {
  const tests = Object.values(project.tests ?? {}).filter((test) => agentOfTest(project, test) === agent)
  return [...new Set(tests.flatMap(({ turns }) => turns[0]?.message.trim() || []))].slice(0, MAX_STARTERS)
}
