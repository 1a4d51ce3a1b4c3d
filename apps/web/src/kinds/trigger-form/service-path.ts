import { kebabCase, type Project, type Trigger, triggerPath, triggerPathSchema } from '@baton/spec'
import type { Parsed } from '../../fields/form/use-draft.ts'

/** Forgives a missing first slash and a stray last one, so that a path of several parts can be typed without errors. */
export function parsePath(text: string): Parsed<string> {
  const bare = text.trim().replace(/^\/|\/$/g, '')
  if (bare === '') return { value: undefined }
  const { data, error } = triggerPathSchema.safeParse(`/${bare}`)
  return error ? { error: error.issues.map((issue) => issue.message).join(' ') } : { value: data }
}

/** A path from the agent's name that no trigger has yet. */
export function suggestPath(project: Project, agent: string): string {
  const taken = new Set(Object.values<Trigger>(project.triggers ?? {}).map(triggerPath))
  const plain = `/${kebabCase(agent)}`
  let path = plain
  for (let number = 2; taken.has(path); number++) path = `${plain}-${number}`
  return path
}
