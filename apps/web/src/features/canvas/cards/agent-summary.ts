import {
  type Behaviour,
  behaviourOf,
  DRY_RUN_PROVIDER,
  deploymentOf,
  fillPlaceholders,
  instructionBlocks,
  type ModelSettings,
  type Project,
  resolveAgent,
} from '@baton/spec'

const EXCERPT_LENGTH = 400

export function modelLabel(model: ModelSettings | undefined): string {
  if (model?.provider === DRY_RUN_PROVIDER) return 'Dry run'
  return model?.name ?? model?.provider ?? 'default model'
}

/** What a card shows of a behaviour. Flat, so that a shallow comparison tells whether the card has to be rendered. */
export const behaviourSummary = (behaviour: Behaviour | undefined, values: Record<string, unknown> = {}) => ({
  canHoldTools: behaviour !== undefined,
  role: behaviour?.role,
  excerpt: fillPlaceholders(
    instructionBlocks(behaviour ?? {})
      .map(({ text }) => text)
      .join('\n'),
    values,
  )
    .slice(0, EXCERPT_LENGTH)
    .trim(),
  toolCount: Object.keys(behaviour?.tools ?? {}).length,
  responseType: behaviour?.responseType,
})

export function agentSummary(project: Project, name: string) {
  const agent = deploymentOf(project, name)
  const behaviour = behaviourOf(project, name)
  // An instance is shown with its parameters filled in.
  const values = agent?.kind === 'instance' ? { params: resolveAgent(project, name)?.params } : {}
  return {
    ...behaviourSummary(behaviour, values),
    definition: agent?.kind === 'instance' ? agent.definition : undefined,
    model: modelLabel(agent?.model),
    hasMemory: agent?.memory !== undefined,
  }
}
