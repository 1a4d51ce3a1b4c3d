import { type Definition, mentionableTools, nameInWords, own, type Project, toolKind, toolTitle } from '@baton/spec'

/** Something that instructions can name in a placeholder. */
export interface Mention {
  /** What stands between the braces: `tools.getOrder`. */
  reference: string
  label: string
  kind: 'tool' | 'variable' | 'parameter' | 'argument'
  /** Whether a longer reference may name a field inside it. */
  hasFields: boolean
}

export function mentionsOf(project: Project, { tools, params }: Pick<Definition, 'tools' | 'params'>): Mention[] {
  const ofTool = (name: string): Mention => {
    const tool = own(tools, name)
    const label = tool ? toolTitle(project, name, tool) : nameInWords(name.slice(name.indexOf('.') + 1))
    const members = tool && toolKind(tool).members
    return {
      reference: `tools.${name}`,
      label: `@${label}`,
      kind: 'tool',
      hasFields: Boolean(members && !members(tool)),
    }
  }
  const ofValues = (scope: string, kind: Mention['kind'], values: object = {}) =>
    Object.keys(values).map((name): Mention => ({ reference: `${scope}.${name}`, label: name, kind, hasFields: true }))
  return [
    ...mentionableTools(tools).map(ofTool),
    ...ofValues('vars', 'variable', project.variables),
    ...ofValues('params', 'parameter', params),
  ]
}
