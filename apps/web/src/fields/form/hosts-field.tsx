import { ListField, type ListFieldProps } from './list-field.tsx'
import { parseHosts } from './parse-hosts.ts'

export function HostsField(props: ListFieldProps<string>) {
  return <ListField {...props} placeholder="api.example.com" parse={parseHosts} />
}
