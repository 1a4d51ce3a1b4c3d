import { ATTACHMENT_LIMITS, sha256Schema } from '@baton/spec'
import * as z from 'zod'
import { callerIdOf } from '../../access/actor.ts'
import { sendFile } from '../../platform/files/send-file.ts'
import { leaveUnparsed } from '../../platform/http/read-body.ts'
import type { Routes } from '../../platform/http/routes.ts'
import { uploadIn, uploadQuerySchema } from '../../runtime/files/given-file.ts'
import type { Services } from '../wiring/services.ts'

const uploaded = z.object({
  id: z.string().describe('Attach it as { id }'),
  name: z.string(),
  mediaType: z.string(),
  size: z.int(),
  expiresAt: z.string(),
})

/** The files of conversations. Those that documents pin are in the knowledge routes. */
export const fileRoutes: Routes<Services> = async (app, { projects, attachments, runs, runFiles }) => {
  app.post(
    '/projects/:name/attachments',
    {
      bodyLimit: ATTACHMENT_LIMITS.trusted.fileBytes,
      config: { describedBody: z.file() },
      schema: {
        summary: 'Upload a file, to attach to a message',
        params: z.object({ name: z.string() }),
        querystring: uploadQuerySchema,
        response: { 200: uploaded },
      },
      onRequest: async (request) => leaveUnparsed(request),
    },
    async (request) => {
      const project = await projects.head(request.params)
      return attachments.upload(project.id, { id: callerIdOf(request.actor) }, uploadIn(request))
    },
  )

  app.get(
    '/runs/:id/files/:sha256/:file',
    {
      schema: {
        summary: "Download a file of a run's conversation",
        params: z.object({ id: z.string(), sha256: sha256Schema, file: z.string() }),
      },
    },
    async ({ params: { id, sha256, file: name } }, reply) =>
      sendFile(reply, await runFiles.find(await runs.head(id), { sha256, name })),
  )
}
