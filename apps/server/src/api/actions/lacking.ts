import { type Need, needsOf, own } from '@baton/spec'
import { breathe } from '../../platform/database/database.ts'
import type { Services } from '../wiring/services.ts'

interface Lack {
  kind: Need['kind']
  name: string
  /** Each with the first place that names it. */
  projects: { id: string; name: string; path: string }[]
}

/** The secrets and values that a draft or a live version names, and that its project does not have. */
export async function lacking({ projects, versions, grants, values }: Services): Promise<Lack[]> {
  const lacks = new Map<string, Lack>()
  const allValues = await values.all()
  for (const { id } of await projects.list()) {
    await breathe()
    const project = await projects.get({ id })
    const live = await versions.live(project)
    const secrets = (await grants.secretNamesOf(id)).map(({ name }) => name)
    for (const { kind, name, path } of [...needsOf(project.document), ...(live ? needsOf(live.document) : [])]) {
      const isLacking =
        kind === 'secret' ? !secrets.includes(name) : kind === 'value' && own(allValues, name) === undefined
      if (!isLacking) continue
      const lack = lacks.get(`${kind} ${name}`) ?? { kind, name, projects: [] }
      lacks.set(`${kind} ${name}`, lack)
      if (lack.projects.at(-1)?.id !== id) lack.projects.push({ id, name: project.name, path: path.join('.') })
    }
  }
  return [...lacks.values()].sort((a, b) => a.name.localeCompare(b.name))
}
