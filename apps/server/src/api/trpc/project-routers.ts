import { nameSchema, readProject } from '@baton/spec'
import * as z from 'zod'
import { projectsWhere } from '../../access/actor.ts'
import { readTemplates } from '../../workspace/projects/templates.ts'
import { noteSchema, publishAs, rollBackAs, versionSchema } from '../actions/go-live.ts'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

const byId = z.object({ id: z.uuid() })

export const projectRouter = router({
  list: procedure.query(({ ctx }) => ctx.projects.list(projectsWhere(ctx.actor, 'view'))),

  templates: procedure.query(readTemplates),

  get: procedure.input(z.union([z.object({ name: z.string() }), byId])).query(async ({ ctx, input }) => {
    const project = await ctx.projects.get(input)
    const live = await ctx.versions.live(project)
    const { id, document, revision } = project
    return { id, document, revision, live: live ? { version: live.version, document: live.document } : null }
  }),

  create: procedure.input(z.object({ document: z.unknown() })).mutation(async ({ ctx, input }) => {
    const { actor } = ctx
    const { id, name } = await ctx.projects.create(readProject(input.document), actor)
    await ctx.access.audit(actor, { action: 'project.created', projectId: id })
    return { name }
  }),

  save: procedure
    .input(byId.extend({ revision: z.int32(), document: z.unknown() }))
    .mutation(async ({ ctx, input }) => {
      const document = readProject(input.document)
      const { name } = await ctx.projects.head({ id: input.id })
      const revision = await ctx.projects.save(input.id, input.revision, document, ctx.actor)
      if (document.name !== name) {
        await ctx.access.audit(ctx.actor, { action: 'project.renamed', projectId: input.id, subject: document.name })
      }
      return { revision }
    }),

  rename: procedure
    .input(byId.extend({ name: nameSchema }))
    .mutation(async ({ ctx, input }) => ({ revision: await ctx.projects.rename(input.id, input.name) })),

  delete: procedure.input(byId).mutation(async ({ ctx, input }) => ctx.projects.delete(await ctx.projects.head(input))),

  publish: procedure
    .input(byId.extend({ note: noteSchema }))
    .mutation(({ ctx, input }) => publishAs(ctx, ctx.actor, { id: input.id }, input.note)),
})

const ofVersion = inProject.extend({ version: versionSchema })

export const versionRouter = router({
  list: procedure
    .input(inProject)
    .query(async ({ ctx, input }) => ctx.versions.list(await ctx.projects.head({ id: input.projectId }))),

  document: procedure.input(ofVersion).query(async ({ ctx, input }) => {
    return (await ctx.versions.get(await ctx.projects.head({ id: input.projectId }), input.version)).document
  }),

  rollBack: procedure
    .input(ofVersion)
    .mutation(({ ctx, input }) => rollBackAs(ctx, ctx.actor, { id: input.projectId }, input.version)),
})
