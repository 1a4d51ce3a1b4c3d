import {
  agentTitle,
  type Behaviour,
  behaviourOf,
  DEFAULT_MEMORY,
  DRY_RUN_PROVIDER,
  deploymentOf,
  fillPlaceholders,
  instructionBlocks,
  type ModelSettings,
  own,
  type Project,
  resolveAgent,
  toolMentions,
} from '@baton/spec'

const EXCERPT_LENGTH = 400

export function modelLabel(model: ModelSettings | undefined): string {
  if (model?.provider === DRY_RUN_PROVIDER) return 'Dry run'
  return model?.name ?? model?.provider ?? 'Default model'
}

/** What a card shows of a behaviour. Flat, so that a shallow comparison tells whether the card has to be rendered. */
export const behaviourSummary = (behaviour: Behaviour | undefined, values: Record<string, unknown> = {}) => ({
  canHoldTools: behaviour !== undefined,
  excerpt: fillPlaceholders(
    instructionBlocks(behaviour ?? {})
      .map(({ text }) => text)
      .join('\n'),
    { ...values, tools: toolMentions(behaviour?.tools ?? {}) },
  )
    .slice(0, EXCERPT_LENGTH)
    .replace(/^#+ |\{\{\s*vars\.(\S+?)\s*\}\}/gm, '$1')
    .trim(),
  responseType: behaviour?.responseType,
  beforeSteps: behaviour?.before?.map(({ tool }) => tool).join(', '),
  conditionalBlocks: instructionBlocks(behaviour ?? {}).filter(({ when }) => when).length,
})

export function agentSummary(project: Project, name: string) {
  const agent = deploymentOf(project, name)
  const behaviour = behaviourOf(project, name)
  // An instance is shown with its parameters filled in.
  const values = agent?.kind === 'instance' ? { params: resolveAgent(project, name)?.params } : {}
  const entry = own(project.agents, name)
  const stages =
    entry?.kind === 'sequence'
      ? entry.stages.map(({ agent, forEach }) => agentTitle(project, agent) + (forEach ? ' for each' : ''))
      : undefined
  return {
    ...behaviourSummary(behaviour, values),
    title: agentTitle(project, name),
    ...(stages && { excerpt: stages.join(' → ').slice(0, EXCERPT_LENGTH) || 'No stages yet.' }),
    /** Set on a sequence. */
    stageCount: stages?.length,
    definition: agent?.kind === 'instance' ? agent.definition : undefined,
    model: modelLabel(agent?.model),
    /** Set on an agent with memory. */
    turns: agent?.memory && (agent.memory.turns ?? DEFAULT_MEMORY.turns),
  }
}

export type AgentSummary = ReturnType<typeof agentSummary>
