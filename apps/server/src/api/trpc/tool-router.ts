import { TRIAL_SPAN_ID, tryTool } from '@baton/engine'
import { checkProject, nameSchema, ProblemsError, paramValues, problemsOfTool, spanOfKind, toolAt } from '@baton/spec'
import * as z from 'zod'
import { draftSchema, draftScope } from './draft-scope.ts'
import { procedure, router } from './trpc.ts'

const ownerSchema = z.object({ section: z.enum(['agents', 'definitions']), name: nameSchema })

export const toolRouter = router({
  /** The Test button: one real call, with no calling model and no approval. Nothing of it is stored. */
  test: procedure
    .input(
      draftSchema.extend({
        owner: ownerSchema,
        name: nameSchema,
        member: z.string().optional(),
        arguments: z.unknown(),
        context: z.record(z.string(), z.unknown()).optional(),
        variables: z.record(z.string(), z.unknown()).optional(),
      }),
    )
    .mutation(async ({ ctx, input, signal = new AbortController().signal }) => {
      const scope = draftScope(input)
      const { project } = scope
      const { owner, name, member, context, variables } = input
      const tool = toolAt(project, owner, name)
      const problems = problemsOfTool(project, owner, name, checkProject(project))
      if (problems.length > 0) throw new ProblemsError(problems, 'The tool cannot run until this is fixed:')

      const surroundings = { project, resolveModel: ctx.modelsOf(input.projectId), tools: ctx.toolbox.toolsFor(scope) }
      const trial = {
        name,
        tool,
        member,
        context,
        variables,
        arguments: input.arguments,
        params: paramValues(project, owner),
      }
      const span = spanOfKind(await tryTool(surroundings, trial, signal), 'tool', TRIAL_SPAN_ID)
      if (!span) throw new Error('The trial made no call.')
      return span
    }),
})
