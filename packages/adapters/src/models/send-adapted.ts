import { writeJson } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import { ADAPTATIONS, type Adaptation, TOOLS_WITHOUT_REASONING, USE_RESPONSES } from './adaptations.ts'
import type { ApiResponse, Sending } from './apis/api.ts'
import { Refusal } from './transport/provider-error.ts'

const MAX_LESSONS = 200

/** The adaptations that one model has needed, each with what it was about. */
export class Lessons {
  private known: LRUCache<string, true> | undefined

  has(adaptation: Adaptation, about: unknown): boolean {
    return this.known?.get(adaptation.note + writeJson(about)) ?? false
  }

  add(adaptation: Adaptation, about: unknown): void {
    this.known ??= new LRUCache({ max: MAX_LESSONS })
    this.known.set(adaptation.note + writeJson(about), true)
  }
}

/** Applies what was learned before and what is being tried now. `untried` are the others that have a bearing. */
function adapt(original: Sending, lessons: Lessons, trying: Set<Adaptation>) {
  const applied = new Map<Adaptation, unknown>()
  const untried: Adaptation[] = []
  let sending = original
  for (const adaptation of ADAPTATIONS) {
    const about = adaptation.about(sending)
    if (!about) continue
    if (trying.has(adaptation) || lessons.has(adaptation, about)) {
      applied.set(adaptation, about)
      sending = adaptation.apply(sending)
    } else untried.push(adaptation)
  }
  return { sending, applied, untried }
}

/**
 * Sends a request, and changes it for as long as the server refuses something that can be changed. Each change is tried once,
 * and is remembered only if the request then succeeds, so that an error which merely reads like a refusal teaches nothing.
 */
export async function sendAdapted(
  original: Sending,
  lessons: Lessons,
  send: (sending: Sending) => Promise<ApiResponse>,
): Promise<ApiResponse & Pick<Sending, 'api'>> {
  const trying = new Set<Adaptation>()
  for (;;) {
    const { sending, applied, untried } = adapt(original, lessons, trying)
    try {
      const response = await send(sending)
      for (const [adaptation, about] of applied) if (!adaptation.isForOneCall) lessons.add(adaptation, about)
      const notes = [...[...applied.keys()].map(({ note }) => note), ...(response.notes ?? [])]
      return { ...response, api: sending.api, notes }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (error.code === 'model-not-found' && trying.delete(USE_RESPONSES)) {
        trying.add(TOOLS_WITHOUT_REASONING)
        continue
      }
      const next = untried.find((adaptation) => adaptation.isAskedFor(error))
      if (!next || (next === USE_RESPONSES && trying.has(TOOLS_WITHOUT_REASONING))) throw error
      trying.add(next)
    }
  }
}
