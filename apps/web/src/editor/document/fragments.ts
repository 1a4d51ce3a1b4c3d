import { ENTRY_SECTIONS, FORMAT, own, type Project, referencesFrom, writeJson } from '@baton/spec'

// Copying has to be done within the key press, so this file needs no code that loads on demand. Pasting may wait.

export const PIECE_SECTIONS = [...ENTRY_SECTIONS, 'notes'] as const

/** Something that can be copied. */
export interface Piece {
  section: (typeof PIECE_SECTIONS)[number]
  name: string
}

export interface Fragment {
  /** A project of its own: what was chosen, and all that this needs. */
  project: Project
  /** The keys of what was chosen. */
  chosen: string[]
  /** The id of the project that it was copied from. */
  origin?: string
}

export const pieceKey = ({ section, name }: Piece): string => `${section}.${name}`

/** The piece that a path such as `agents.lead` names. Undefined for a tool, which belongs to its agent. */
export function pieceAt(path: string): Piece | undefined {
  const [first, name, below] = path.split('.')
  const section = PIECE_SECTIONS.find((each) => each === first)
  return section && name && !below ? { section, name } : undefined
}

export const piecesOf = (project: Project): Piece[] =>
  PIECE_SECTIONS.flatMap((section) => Object.keys(project[section] ?? {}).map((name) => ({ section, name })))

/** The sections of `source`, with only the entries of these keys. */
function pick(source: Partial<Record<Piece['section'], object>>, keys: { has(key: string): boolean }) {
  return Object.fromEntries(
    PIECE_SECTIONS.flatMap((section) => {
      const entries = Object.entries(source[section] ?? {}).filter(([name]) => keys.has(pieceKey({ section, name })))
      return entries.length > 0 ? [[section, Object.fromEntries(entries)]] : []
    }),
  )
}

export function copyFragment(project: Project, chosen: Piece[], origin: string, layout = project.layout): Fragment {
  const reached = new Map(chosen.map((piece) => [pieceKey(piece), piece]))
  for (const { section, name } of reached.values()) {
    if (section !== 'agents' && section !== 'definitions' && section !== 'triggers') continue
    for (const reference of referencesFrom(project, { section, name })) reached.set(pieceKey(reference), reference)
  }
  // Which variables are really used takes a parser to tell. All that are mentioned come along, and pasting sorts them out.
  const text = writeJson(pick(project, reached))
  for (const name of Object.keys(project.variables ?? {})) {
    if (text.includes(name)) reached.set(`variables.${name}`, { section: 'variables', name })
  }
  const positions = pick(layout ?? {}, reached)
  return {
    project: {
      format: FORMAT,
      name: project.name,
      ...pick(project, reached),
      ...(Object.keys(positions).length > 0 && { layout: positions }),
    },
    chosen: chosen.map(pieceKey),
    origin,
  }
}

/** The text for the clipboard. Its first line is a comment in YAML, so it can also be imported as a project. */
export const fragmentText = ({ project, chosen, origin }: Fragment): string =>
  `# Copied from Baton project ${origin}: ${chosen.join(' ')}\n${writeJson(project, 2)}`

/** `project` is what `text` parses to. Of a text that was not copied from a canvas, everything counts as chosen. */
export function fragmentOf(text: string, project: Project): Fragment {
  const [, origin, keys] = /^\s*# Copied from Baton project (\S+): (.+)/.exec(text) ?? []
  return { project, origin, chosen: keys?.trim().split(' ') ?? piecesOf(project).map(pieceKey) }
}

export const hasPiece = (project: Project, { section, name }: Piece): boolean =>
  own<object>(project[section], name) !== undefined
