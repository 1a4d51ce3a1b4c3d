import { secretsFromEnvironment, stdioServersFrom, Toolbox } from '@baton/adapters'
import { outbound } from './outbound.ts'
import type { Settings } from './types.ts'

/** How long MCP sessions outlast the last run. They would keep a script from ending, and the next run may be near. */
const LINGER_MS = 1_000

interface Lease {
  toolbox: Toolbox
  runs: number
  closing?: NodeJS.Timeout
}

const NO_SECRETS = {}
const leases = new WeakMap<object, Lease>()

function createToolbox(given: NonNullable<Settings['secrets']>): Toolbox {
  return new Toolbox({
    outbound,
    // The first of a name counts.
    secrets: async () => [
      ...Object.entries(given).flatMap(([name, value]) => (value ? { name, value } : [])),
      ...secretsFromEnvironment(process.env),
    ],
    howToAddSecret: (name) => `Give it in the options, as { secrets: { ${name} } }, or set BATON_SECRETS_${name}.`,
    stdioServers: () => stdioServersFrom(process.env)(),
  })
}

/** Lends the toolbox of these secrets to a run. It keeps tokens and sessions from one run to the next. */
export async function withToolbox<T>(
  { secrets = NO_SECRETS }: Settings,
  work: (toolbox: Toolbox) => Promise<T>,
): Promise<T> {
  const lease = leases.get(secrets) ?? { toolbox: createToolbox(secrets), runs: 0 }
  leases.set(secrets, lease)
  clearTimeout(lease.closing)
  lease.runs++
  try {
    return await work(lease.toolbox)
  } finally {
    // A failure to say goodbye to a server must not end the user's process.
    if (--lease.runs === 0) lease.closing = setTimeout(() => lease.toolbox.close().catch(() => {}), LINGER_MS).unref()
  }
}
