import { readFileSync, statSync } from 'node:fs'
import { parseEnv } from 'node:util'

/** Reads `.env`, if there is one. The environment wins. `process.loadEnvFile` would take a byte-order mark for part of a name. */
export function loadDotEnv(): void {
  if (!statSync('.env', { throwIfNoEntry: false })?.isFile()) return
  const settings = parseEnv(new TextDecoder().decode(readFileSync('.env')))
  for (const [name, value] of Object.entries(settings)) process.env[name] ??= value
}
