import type { McpTool } from '@baton/spec'
import { useEffect } from 'react'
import { at } from '../../fields/form/binding.ts'
import { HeadersFold } from '../../fields/secrets/headers-fold.tsx'
import type { ToolFieldsProps } from '../view/kind-view.ts'
import { MemberList } from './member-list.tsx'
import { useServerTools } from './use-server-tools.ts'

export function McpToolFields({ tool, owner }: ToolFieldsProps<McpTool>) {
  const { server, url, headers } = tool.value ?? {}
  return (
    <>
      {(server === undefined || headers) && <HeadersFold binding={at(tool, 'headers')} url={url} />}
      <MemberList tool={tool} owner={owner} />
    </>
  )
}

/** The user has just chosen the server, so its tools are fetched at once. */
export function NewMcpToolFields(props: ToolFieldsProps<McpTool>) {
  const { refetch } = useServerTools(props.tool)
  useEffect(() => void refetch(), [refetch])
  return <McpToolFields {...props} />
}
