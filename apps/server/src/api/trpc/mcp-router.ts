import { browseMcpServer } from '@baton/adapters'
import { BatonError, mcpToolSchema } from '@baton/spec'
import { forProjectSchema, offeredTo } from '../actions/offered-to.ts'
import { draftSchema, draftScope } from './draft-scope.ts'
import { procedure, router } from './trpc.ts'

export const mcpRouter = router({
  /** The names of the operator's servers. Their commands and environments stay on the host. */
  servers: procedure
    .input(forProjectSchema)
    .query(async ({ ctx, input }): Promise<{ servers: { name: string; fault?: string }[]; fault?: string }> => {
      const isOffered = await offeredTo(ctx, 'server', input?.projectId)
      try {
        const servers = Object.entries(await ctx.stdioServers())
          .filter(([name]) => isOffered(name))
          .map(([name, server]) => ({
            name,
            fault: 'fault' in server ? server.fault : undefined,
          }))
        return { servers }
      } catch (error) {
        if (!(error instanceof BatonError)) throw error
        return { servers: [], fault: error.message }
      }
    }),

  /** A server's tools, for the form. It is a mutation because it connects, and may start a process. */
  browse: procedure
    .input(draftSchema.extend({ tool: mcpToolSchema }))
    .mutation(({ ctx, input, signal = new AbortController().signal }) =>
      ctx.toolbox.explore(draftScope(input), { signal, oauth: input.tool.oauth }, (use) =>
        browseMcpServer(input.tool, use),
      ),
    ),
})
