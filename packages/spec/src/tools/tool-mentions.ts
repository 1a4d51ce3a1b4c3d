import { own } from '../own.ts'
import { offeredNames } from '../tests/tools-of-test.ts'
import type { Tool } from './index.ts'
import { toolKind } from './tool-kinds.ts'

/**
 * The `tools` scope of instructions: `tools.name` is a tool's name, and `tools.server.member` is what the model calls one
 * of a server's tools. Anything else stays as written, since such braces may be plain text in an older project.
 */
export const toolMentions =
  (tools: Record<string, Tool> = {}) =>
  ([name = '', ...rest]: string[]): string | undefined => {
    const tool = own(tools, name)
    if (!tool) return undefined
    if (rest.length === 0) return name
    const { members } = toolKind(tool)
    const wanted = rest.join('.')
    // Only its server knows the members of a tool that takes them all.
    if (members && !members(tool)) return wanted
    return offeredNames(tools).find((offered) => offered.tool === name && offered.member === wanted)?.name
  }

/** What can follow `tools.` in a mention, as far as the document tells. */
export const mentionableTools = (tools: Record<string, Tool> = {}): string[] => [
  ...Object.keys(tools),
  ...offeredNames(tools).flatMap(({ tool, member }) => (member === undefined ? [] : `${tool}.${member}`)),
]
