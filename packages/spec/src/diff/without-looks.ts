import type { Project } from '../document/project.ts'

const plain = (owners: Record<string, { icon?: string; color?: string }>) =>
  Object.fromEntries(Object.entries(owners).map(([name, { icon: _icon, color: _color, ...owner }]) => [name, owner]))

/** The document without what only the canvas shows, which no run can tell: layout, notes, icons and colours. */
export const withoutLooks = ({ layout: _layout, notes: _notes, ...project }: Project): Project => ({
  ...project,
  ...(project.definitions && { definitions: plain(project.definitions) }),
  ...(project.agents && { agents: plain(project.agents) }),
})
