import * as z from 'zod'
import type { RunNotes } from './observe-run.ts'
import { RUN_RULES } from './run-rules.ts'

/** A fault that recent runs show. It is a finding for any document whose relevant part is still its `basis`. */
export const symptomSchema = z.object({
  code: z.string(),
  agentId: z.string(),
  tool: z.string().optional(),
  basis: z.string(),
  detail: z.string(),
  evidence: z.object({ count: z.int(), of: z.int(), runId: z.string(), spanId: z.string() }),
})

export type Symptom = z.infer<typeof symptomSchema>

type Sighting = RunNotes['observations'][number] & { runId: string; message: string }

/** Bounds the answer, in which each symptom carries its agent's prompt. */
const MAX_SYMPTOMS = 100

function symptomOf(sightings: Sighting[]): Symptom[] {
  const hits = sightings.filter(({ hit }) => hit)
  const newest = hits.find(({ example }) => example)
  if (!newest?.example) return []
  const { code, agentId, tool, basis, runId, example, minMessages = 1 } = newest
  const evidence = { count: hits.length, of: sightings.length, runId, spanId: example.spanId }
  const messages = new Set(sightings.map(({ message }) => message))
  if (messages.size < minMessages || !RUN_RULES.get(code)?.isEnough(evidence)) return []
  return [{ code, agentId, tool, basis, detail: example.detail ?? '', evidence }]
}

/** Adds up runs, given newest first. Runs of different documents count together where a rule's basis is the same. */
export function symptomsOf(runs: (RunNotes & { id: string })[]): Symptom[] {
  const basisNumbers = new Map<string, number>()
  const groups = new Map<string, Sighting[]>()
  for (const { id: runId, message, observations } of runs) {
    for (const observation of observations) {
      const { code, agentId, tool, basis } = observation
      if (!basisNumbers.has(basis)) basisNumbers.set(basis, basisNumbers.size)
      const key = [code, agentId, tool, basisNumbers.get(basis)].join(' ')
      groups.set(key, [...(groups.get(key) ?? []), { ...observation, runId, message }])
    }
  }
  return [...groups.values()].flatMap(symptomOf).slice(0, MAX_SYMPTOMS)
}
