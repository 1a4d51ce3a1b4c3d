import type { FastifyInstance } from 'fastify'

/** For the builder's pages. A hosted chat page has a policy of its own, since other sites may frame it. */
export const BUILDER_POLICY = [
  "default-src 'self'",
  // ajv compiles each type to a function.
  "script-src 'self' 'unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  // A reply's remote image is loaded only when the user asks for it.
  'img-src * data: blob:',
  "font-src 'self' data:",
  "connect-src 'self' data: blob:",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  // No other site may frame the builder and have its Approve button clicked.
  "frame-ancestors 'self'",
].join('; ')

export function addSecurityHeaders(app: FastifyInstance, publicUrl: string | undefined): void {
  const headers = {
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'same-origin',
    ...(publicUrl?.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  }
  app.addHook('onRequest', async (_request, reply) => void reply.headers(headers))
}
