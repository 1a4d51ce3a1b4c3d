import { buffer } from 'node:stream/consumers'
import { BatonError, type CallersView, type FileLink, readJson, writeJson } from '@baton/spec'
import type { FastifyRequest } from 'fastify'
import { sendFile } from '../../platform/files/send-file.ts'
import type { Routes } from '../../platform/http/routes.ts'
import { admittingRoute } from '../gate/admitting-route.ts'
import type { Caller } from '../gate/entrance.ts'
import { type EndpointParts, projectUrlOf } from './endpoint.ts'

const LINK_HOURS = 24
/** Of all the files inside one answer. The others are only linked. */
const EMBEDDED_BYTES = 10 * 2 ** 20

/** What a link's token holds: one file, and the caller as whom it is fetched. */
type Grant = [runId: string, sha256: string, expiresAt: number, path: string, callerId: string, countedAs: string]

const purposeOf = (projectId: string, name: string) => `download ${projectId} ${name}`

/** The files of a run's answer, for clients that cannot send their credentials along with a download. */
export class AnswerFiles {
  constructor(
    private readonly parts: EndpointParts,
    private readonly request: FastifyRequest,
  ) {}

  /** Each `url` is whole, and lets whoever has it download that one file for a day. */
  linked(caller: Caller, { runId, files }: CallersView): FileLink[] | undefined {
    const { live, path, id, countedAs } = caller
    const expiresAt = Date.now() + LINK_HOURS * 3_600_000
    return files?.map((file) => {
      const grant: Grant = [runId, file.id, expiresAt, path, id, countedAs]
      const sealed = this.parts.box.seal(writeJson(grant), purposeOf(live.projectId, file.name))
      const token = Buffer.from(sealed, 'base64').toString('base64url')
      // Brackets would end a link in Markdown.
      const name = encodeURIComponent(file.name).replaceAll('(', '%28').replaceAll(')', '%29')
      return { ...file, url: `${projectUrlOf(this.parts, this.request)}/v1/downloads/${name}?token=${token}` }
    })
  }

  /** The same, with the bytes of as many as an answer can hold. */
  async embedded(caller: Caller, view: CallersView): Promise<(FileLink & { bytes?: Buffer })[]> {
    const files: (FileLink & { bytes?: Buffer })[] = this.linked(caller, view) ?? []
    let room = EMBEDDED_BYTES
    for (const file of files) {
      if (file.size > room) continue
      room -= file.size
      const opened = await this.parts.callerRuns.file(caller, view.runId, { sha256: file.id, name: file.name })
      file.bytes = await buffer(opened.bytes)
    }
    return files
  }
}

export const downloadRoutes: Routes<EndpointParts> = async (app, { gate, box, callerRuns, limits }) => {
  function readGrant(token: unknown, projectId: string, name: string): Grant | undefined {
    try {
      return readJson(box.open(String(token), purposeOf(projectId, name)))
    } catch {
      return undefined
    }
  }

  admittingRoute(app, 'GET', '/v1/downloads/*', async ({ params, query }, reply) => {
    const { project, '*': name } = params
    const entrances = await gate.entrances(project)
    const grant = entrances[0] && readGrant((query as { token?: unknown }).token, entrances[0].live.projectId, name)
    if (!grant || grant[2] < Date.now()) {
      const message = `This link is incomplete, or more than ${LINK_HOURS} hours old. Ask the agent for the file again.`
      throw new BatonError('file-not-found', message)
    }
    const [runId, sha256, , path, id, countedAs] = grant
    const entrance = gate.findAmong(entrances, project, 'chat', path)
    const caller = { ...entrance, triggerUrl: `/p/${project}${path}`, id, countedAs, trusted: false }
    await limits.countRequest(caller)
    return async () => sendFile(reply, await callerRuns.file(caller, runId, { sha256, name }))
  })
}
