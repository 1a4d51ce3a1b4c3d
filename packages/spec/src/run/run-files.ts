import { BatonError } from '../baton-error.ts'
import { LIMITS } from '../limits.ts'

/** A file that a caller attached or a tool returned. Its bytes are stored apart, under their hash, and belong to the conversation. */
export interface RunFile {
  name: string
  mediaType: string
  size: number
  sha256: string
  /** Made for whoever asked. A chat offers it to download, and its maker's model is not sent its content. */
  isOffered?: true
}

/** The tool through which a model reads a long file. An agent gets it when it has such a file. */
export const READ_FILE_TOOL = 'read_file_part'

/** How much of a file's text a model gets at once. */
export const FILE_PART_CHARS = 20_000

const MAX_NAME_LENGTH = 200

export function splitFileName(name: string): [stem: string, ending: string] {
  const ending = /(?<=.)\.[A-Za-z\d]{1,10}$/.exec(name)?.[0] ?? ''
  return [name.slice(0, name.length - ending.length), ending]
}

/** A name from outside as one that is safe in a header, a prompt and a folder: no path, and nothing invisible. */
export function cleanFileName(given: string): string {
  const last = given.split(/[/\\]/).at(-1) ?? ''
  const visible = last
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '')
    .trim()
  const [stem, ending] = splitFileName(/^\.*$/.test(visible) ? 'file' : visible)
  return [...stem].slice(0, MAX_NAME_LENGTH).join('') + ending
}

/** Models name files, so one with other bytes than its namesake in `taken` gets a number: "photo (2).png". */
export function withDistinctNames(files: RunFile[], taken: (name: string) => RunFile | undefined): RunFile[] {
  const named = new Map<string, RunFile>()
  for (const file of files) {
    const [stem, ending] = splitFileName(file.name)
    const isFree = (name: string) => ((named.get(name) ?? taken(name))?.sha256 ?? file.sha256) === file.sha256
    let { name } = file
    for (let number = 2; !isFree(name); number++) name = `${stem} (${number})${ending}`
    named.set(name, { ...file, name })
  }
  return [...named.values()]
}

/** The file that a model means by `name`. The error is for that model. */
export function fileNamed(files: ReadonlyMap<string, RunFile>, name: string): RunFile {
  const file = files.get(name) ?? files.get(cleanFileName(name))
  if (file) return file
  const names = [...files.keys()].slice(-LIMITS.attachments * 2)
  const known = names.length > 0 ? `Your files are: ${names.join(', ')}.` : 'You have no files.'
  throw new BatonError('unknown-file', `You have no file named "${name}". ${known}`)
}

/** What a reader needs again to go on after `text`: the mark of the page or sheet, and the header of a table that is still open. */
function leadAfter(text: string): string {
  const lines = text.replace(/\n$/, '').split('\n')
  const place = lines.findLast((line) => /^\[(?:Page|Slide|Sheet) .{1,100}\]$/.test(line))
  const table = lines.slice(lines.findLastIndex((line) => !line.includes('|')) + 1)
  // A later line of dashes is a row whose values are missing.
  const rule = table.findIndex((line) => line.includes('-') && /^[ |:-]+$/.test(line))
  const lead = [place ?? [], rule > 0 ? table.slice(rule - 1, rule + 1) : []].flat().join('\n')
  return lead && lead.length < FILE_PART_CHARS / 2 ? `${lead}\n` : ''
}

/** A text in the parts in which a model reads it, cut at the end of a line where there is one. Each can be read alone. */
export function partsOfText(text: string): string[] {
  const parts: string[] = []
  for (let start = 0; start < text.length; ) {
    const lead = leadAfter(parts.at(-1) ?? '')
    const room = FILE_PART_CHARS - lead.length
    let part = text.slice(start, start + room)
    if (start + part.length < text.length) {
      const line = part.lastIndexOf('\n') + 1
      part = line > room / 2 ? part.slice(0, line) : part.replace(/[\ud800-\udbff]$/, '')
    }
    parts.push(lead + part)
    start += part.length
  }
  return parts
}
