import { tryGuardrail } from '@baton/engine'
import { checkGuardrail, guardrailSchema, LIMITS, ProblemsError } from '@baton/spec'
import * as z from 'zod'
import { inProject } from './inputs.ts'
import { procedure, router } from './trpc.ts'

export const guardrailsRouter = router({
  /** Takes a guardrail as its form shows it, saved or not. A mutation, so that the text is in no URL and no log. */
  try: procedure
    .input(inProject.extend({ guardrail: guardrailSchema, text: z.string().max(LIMITS.guardrailTrialChars) }))
    .mutation(({ ctx, input: { projectId, guardrail, text }, signal = new AbortController().signal }) => {
      const problems = [...checkGuardrail(guardrail, [])]
      if (problems.length > 0) throw new ProblemsError(problems, 'The guardrail cannot be tried until this is fixed:')
      return tryGuardrail(guardrail, text, ctx.modelsOf(projectId), signal)
    }),
})
