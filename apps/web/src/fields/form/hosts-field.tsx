import { HOST_RULE, parseHost } from '@baton/spec'
import { ListField, type ListFieldProps } from './list-field.tsx'
import type { Parsed } from './use-draft.ts'

/** Hosts as people type or paste them: with commas, spaces or lines between them, and perhaps as URLs. */
export function parseHosts(text: string): Parsed<string[]> {
  const written = text.split(/[\s,;]+/).filter(Boolean)
  const wrong = written.find((host) => !parseHost(host))
  if (wrong) return { error: `"${wrong}" is not a host. ${HOST_RULE}` }
  return { value: written.length > 0 ? [...new Set(written.flatMap((host) => parseHost(host) ?? []))] : undefined }
}

export function HostsField(props: ListFieldProps<string>) {
  return <ListField {...props} placeholder="api.example.com" parse={parseHosts} />
}
