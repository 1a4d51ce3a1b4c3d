declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's callers are admitted by the gate, which checks their origin too. */
    gated?: true
  }
}

/** The `config` of every route below `/p`. */
export const GATED = { gated: true } as const
