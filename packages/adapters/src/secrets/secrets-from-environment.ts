import type { Secret } from './secret-guard.ts'

const PREFIX = 'BATON_SECRETS_'

/** The secrets of a run without a server: NAME is the variable `BATON_SECRETS_NAME`. */
export const secretsFromEnvironment = (env: NodeJS.ProcessEnv): Secret[] =>
  Object.entries(env).flatMap(([key, value]) =>
    key.startsWith(PREFIX) && value ? { name: key.slice(PREFIX.length), value } : [],
  )
