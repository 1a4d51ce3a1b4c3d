import { parse } from 'tldts'

/** Whether a name lies below one of the internet's top-level domains, as `ollama`, `db.internal` and `api.default` do not. */
export const isPublicName = (host: string): boolean =>
  host.includes('.') && !host.endsWith('.arpa') && parse(host, { validateHostname: false }).isIcann === true
