import { own, type Project, setStages } from '@baton/spec'

/** Makes `agent` the last stage of a sequence. */
export function addStage(draft: Project, sequence: string, agent: string): void {
  const entry = own(draft.agents, sequence)
  setStages(draft, sequence, [...(entry?.kind === 'sequence' ? entry.stages : []), { agent }])
}
