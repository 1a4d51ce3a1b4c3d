import type { FileReader } from '@baton/engine'
import { filePartsOf, type ModelRequest, READ_FILE_TOOL } from '@baton/spec'
import { LRUCache } from 'lru-cache'
import type { ApiResponse, Sending } from '../apis/api.ts'
import type { ServerLine } from '../transport/ask-server.ts'
import { Refusal } from '../transport/provider-error.ts'
import { type Concession, concessionsFor } from './concessions.ts'
import { type Abilities, askAbilities, fileSupport } from './file-support.ts'
import { type MediaPart, mediaOf } from './media.ts'
import { showFiles } from './show-files.ts'

/** A local server may be started again with another model, or with its vision projector, under the same name. */
const ABILITIES_MS = 60_000
const REFUSALS_MS = 10 * 60_000
const MAX_NOTES = 20

export interface FileCall {
  line: ServerLine
  /** As the engine made it, with its tools. */
  request: ModelRequest
  reader: FileReader | undefined
}

type WithFiles = (sending: Sending) => Promise<Sending>

/** An agent may hold hundreds of files, and each of its calls stores its notes. */
const latest = (notes: string[]) =>
  notes.length > MAX_NOTES
    ? [`${notes.length - MAX_NOTES} earlier files are not listed here.`, ...notes.slice(-MAX_NOTES)]
    : notes

/** Which files one model on one server takes, as far as the server has said. */
export class FileHabits {
  private asked: { abilities: Abilities; until: number } | undefined
  private refused: { limits: Concession['limits']; until: number } | undefined
  /** By hash, whether the service has taken a file's bytes. */
  private verdicts: LRUCache<string, boolean> | undefined

  /**
   * Lets `attempt` send a request, and has it send less for as long as the server refuses files. As with other adaptations,
   * a refusal is remembered only if the request then succeeds.
   */
  async send<T extends ApiResponse>(call: FileCall, attempt: (withFiles: WithFiles) => Promise<T>): Promise<T> {
    if (call.request.messages.flatMap(filePartsOf).length === 0) return attempt(async (sending) => sending)
    this.verdicts ??= new LRUCache({ max: 1_000, ttl: REFUSALS_MS })
    const { verdicts } = this
    const canRead = call.request.tools.some(({ name, source }) => name === READ_FILE_TOOL && !source)
    let conceded: Concession = {}
    let untried: Concession[] = []
    let shown = { media: [] as MediaPart[], notes: [] as string[] }

    const withFiles: WithFiles = async (sending) => {
      const limits = { ...this.limits(), ...conceded.limits }
      const { messages, notes } = await showFiles(sending.request.messages, {
        reader: call.reader,
        support: { ...fileSupport(sending, await this.abilities(call.line, sending)), ...limits },
        canRead,
        isRefused: ({ sha256 }) => conceded.files?.includes(sha256) || verdicts.get(sha256) === false,
      })
      shown = { media: messages.flatMap(mediaOf), notes }
      return { ...sending, request: { ...sending.request, messages } }
    }

    for (;;) {
      try {
        const response = await attempt(withFiles)
        for (const { file } of shown.media) verdicts.set(file.sha256, true)
        for (const sha256 of conceded.files ?? []) verdicts.set(sha256, false)
        if (conceded.limits)
          this.refused = { limits: { ...this.limits(), ...conceded.limits }, until: Date.now() + REFUSALS_MS }
        return { ...response, notes: [...(response.notes ?? []), ...latest(shown.notes)] }
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        const [next, ...rest] = concessionsFor(error, shown.media, (sha256) => verdicts.get(sha256) === true)
        if (!next) throw error
        if (next.limits) {
          conceded = { limits: { ...conceded.limits, ...next.limits } }
          untried = []
          continue
        }
        // The first refusal decides in which order files are left out.
        if (!conceded.files) untried = [next, ...rest]
        const files = untried.shift()?.files
        if (!files) throw error
        conceded = { ...conceded, files }
      }
    }
  }

  private limits(): Concession['limits'] {
    return this.refused && this.refused.until > Date.now() ? this.refused.limits : undefined
  }

  private async abilities(line: ServerLine, sending: Sending): Promise<Abilities> {
    if (this.asked && this.asked.until > Date.now()) return this.asked.abilities
    const abilities = await askAbilities(line, sending)
    line.signal?.throwIfAborted()
    this.asked = { abilities, until: Date.now() + ABILITIES_MS }
    return abilities
  }
}
