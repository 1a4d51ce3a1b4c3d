import { BatonError } from '../../baton-error.ts'
import { FORMAT } from '../../document/format.ts'
import type { Project } from '../../document/project.ts'
import { suggestName } from '../../document/suggest-name.ts'
import { readProject } from '../../files/read-project.ts'
import { mapLeaves, readJson, writeJson } from '../../json/json.ts'
import { ellipsize } from '../../run/shorten.ts'
import type { Imported, LeftOut } from '../importer.ts'
import { REMOVED } from './credentials.ts'
import { mendPaths, mendProject } from './mend-project.ts'
import { noteLines } from './note-lines.ts'
import type { Team } from './team.ts'

/** A note grows downwards with its text, so a long list is set on several. */
const NOTE_CHARS = 450

/** The keys whose values are Baton's own names, which must stay as they are. */
const NAME_KEYS = new Set(['kind', 'agent', 'tool', 'connection', 'operation', 'knowledge', 'function', 'secret'])

/** Lists the places that have the same thing to say together. */
function grouped(leftOut: LeftOut[]): LeftOut[] {
  const places = new Map<string, Set<string>>()
  for (const { where, what } of leftOut) places.set(what, (places.get(what) ?? new Set()).add(where))
  return [...places].map(([what, wheres]) => ({ where: [...wheres].filter(Boolean).join(', ') || 'The file', what }))
}

/** Joins pieces into as few notes as will hold them. */
function paged(pieces: string[], between: string): string[] {
  const pages: string[] = []
  for (const piece of pieces) {
    const last = pages.at(-1)
    if (last !== undefined && last.length + piece.length <= NOTE_CHARS) pages[pages.length - 1] = last + between + piece
    else pages.push(piece)
  }
  return pages.map((page) => page.trim()).filter(Boolean)
}

function notesOf(team: Team, leftOut: LeftOut[]): string[] {
  const entries = leftOut.flatMap(({ where, what }) =>
    paged(where.split(', '), ', ').map((places) => `${places}\n${what}`),
  )
  const pages = paged(entries, '\n\n')
  const count = (index: number) => (pages.length > 1 ? ` (${index + 1} of ${pages.length})` : '')
  return pages.map((page, index) => `Left out of the import from ${team.format}${count(index)}\n\n${page}`)
}

/** The team as a valid project that can run, without credentials, and with notes of what was left out. */
export function finishTeam(team: Team): Omit<Imported, 'format'> {
  const { credentials, sections, models, format } = team
  if (Object.keys(sections.agents).length === 0) {
    throw new BatonError('nothing-to-import', `This ${format} file has no agent, so there is nothing to import.`)
  }
  const wipe = (text: string) => credentials.wipe(text)
  const draft: Project = {
    format: FORMAT,
    name: suggestName(wipe(team.title).slice(0, 200), { style: 'kebab', fallback: 'imported' }).replace(/-$/, ''),
    description: team.description?.trim() || undefined,
    timeZone: team.timeZone || undefined,
    ...Object.fromEntries(Object.entries(sections).filter(([, entries]) => Object.keys(entries).length > 0)),
  }
  mendPaths(draft)
  let wasWiped = false
  const wiped = mapLeaves(draft, (leaf, key) => {
    if (typeof leaf !== 'string' || NAME_KEYS.has(key) || leaf === draft.name) return leaf
    const text = wipe(leaf)
    wasWiped ||= text !== leaf
    return text
  })
  // JSON drops the keys that are undefined.
  const project = readProject(readJson(writeJson(wiped)))
  mendProject(project, team)

  if (wasWiped)
    team.leaveOut(
      'Texts',
      `What looked like a credential was taken out, or now reads ${REMOVED}. Keep credentials in secrets.`,
    )
  for (const [name, { where, purpose }] of credentials.secrets) {
    team.leaveOut(where, `No credential is imported. Add the secret ${name}, with ${purpose}.`)
  }
  if (models.size > 0) {
    team.leaveOut(
      'Models',
      `Every agent uses your default model. In ${format}: ${ellipsize([...models].join(', '), 300)}.`,
    )
  }
  const leftOut = grouped(team.leftOut.map(({ where, what }) => ({ where: wipe(where), what: wipe(what) })))
  const notes = [
    ...notesOf(team, leftOut).map((text, index) => [`leftOut${index + 1}`, { text }]),
    ...team.notes
      // Marks can hide a key, and taking them out can change one, so it is looked for before and after.
      .flatMap((text) => paged(noteLines(wipe(text)).map(wipe), '\n'))
      .map((text, index) => [`note${index + 1}`, { text }]),
  ]
  return {
    project: readProject({ ...project, ...(notes.length > 0 && { notes: Object.fromEntries(notes) }) }),
    leftOut,
  }
}
