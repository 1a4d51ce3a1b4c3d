import { agentTitle, deploymentOf, sameData } from '@baton/spec'
import type { Lab } from './lab.ts'
import { type Candidate, type NamedModel, passesOf, type Search, sumOf } from './search-state.ts'

const usageOf = ({ candidates: [{ results }] }: Search, agent: string) =>
  Object.values(results).flatMap(({ callers }) => callers.filter((used) => used.agent === agent))

const tokensOf = (search: Search, agents: string[]) =>
  sumOf(agents.flatMap((agent) => usageOf(search, agent)).map(({ tokens }) => tokens || 1))

/** Those that use most come first. One that is in no passing case has nothing to do as well as. */
function agentsToTry(search: Search, { provider, name }: NamedModel): string[] {
  const passing = Object.values(search.candidates[0].results).filter(({ outcome }) => outcome === 'passed')
  const others = passing
    .flatMap(({ callers }) => callers)
    .filter((used) => (name && used.model !== name) || (provider && used.provider !== provider))
  return [...new Set(others.map(({ agent }) => agent))].sort((a, b) => tokensOf(search, [b]) - tokensOf(search, [a]))
}

/** Whether the team does as well with these agents on the model. What has been tried before is not tried again. */
async function doesAsWell(lab: Lab, agents: string[], model: NamedModel): Promise<boolean> {
  const { candidates, learning } = lab.search
  const [{ results: before }] = candidates
  const team = lab.teamWith([])
  const edits = agents.map((agent) => ({
    path: ['agents', agent, 'model'],
    value: {
      ...deploymentOf(team, agent)?.model,
      ...(model.provider && { provider: model.provider }),
      name: model.name,
    },
  }))
  let candidate = candidates.find((other) => sameData(other.edits, edits))
  if (!candidate) {
    const share = Math.round(
      (100 * tokensOf(lab.search, agents)) / tokensOf(lab.search, Object.keys(team.agents ?? {})),
    )
    // A case in which none of them ran cannot go another way.
    const untouched = Object.entries(before).filter(
      ([, { callers }]) => !callers.some(({ agent }) => agents.includes(agent)),
    )
    candidate = {
      parent: 0,
      edits,
      title: `${new Intl.ListFormat('en').format(agents.map((agent) => agentTitle(team, agent)))} on ${model.name}`,
      reason: `${agents.length > 1 ? 'Together they use' : 'It uses'} ${share}% of the team's tokens.`,
      batch: [],
      status: 'trying',
      results: Object.fromEntries(untouched),
    }
    candidates.push(candidate)
    await lab.save()
  }
  if (candidate.status === 'trying') {
    const { results } = candidate
    const losses = () => Object.values(results).filter(({ outcome }) => outcome !== 'passed')
    const canKeepUp = () => learning.length - losses().length >= passesOf(before, learning)
    await lab.run(edits, learning, results, canKeepUp)
    const note = losses().some(({ outcome }) => outcome === 'unknown')
      ? `${model.name} did not answer in some cases.`
      : 'Fewer cases pass.'
    Object.assign(candidate, canKeepUp() ? { status: 'kept' } : { status: 'dropped', note })
    await lab.save()
  }
  return candidate.status === 'kept'
}

/** Tries each agent on the model alone, and then together those that did as well. Says why it has ended. */
export async function searchModels(lab: Lab, model: NamedModel): Promise<string> {
  const agents = agentsToTry(lab.search, model)
  if (agents.length === 0) return `No agent that a passing case reaches is on another model than ${model.name}.`
  const fit: string[] = []
  for (const agent of agents) if (await doesAsWell(lab, [agent], model)) fit.push(agent)
  while (fit.length > 1 && !(await doesAsWell(lab, fit, model))) fit.pop()
  return 'It has tried every agent.'
}

/** The candidate that moves most tokens to the model. */
export function bestModels(search: Search): Candidate | undefined {
  const moved = ({ edits }: Candidate) =>
    tokensOf(
      search,
      edits.map(({ path }) => String(path[1])),
    )
  return search.candidates
    .filter(({ status, edits }) => status === 'kept' && edits.length > 0)
    .sort((a, b) => moved(b) - moved(a))[0]
}
