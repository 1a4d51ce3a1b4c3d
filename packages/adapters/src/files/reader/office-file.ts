import { posix } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import { unzipSync } from 'fflate'
import { Parser } from 'htmlparser2'
import { Unreadable } from './document.ts'

const MAX_XML_MB = 200

/** Names have no prefix, since each program chooses its own. A relationship's id is `r:id`. */
export interface Xml {
  name: string
  attributes: Record<string, string>
  children: Xml[]
  text: string
}

export const childrenOf = (xml: Xml | undefined, name: string): Xml[] =>
  xml?.children.filter((each) => each.name === name) ?? []

export const childAt = (xml: Xml | undefined, ...path: string[]): Xml | undefined =>
  path.reduce((parent, name) => parent?.children.find((each) => each.name === name), xml)

export const descendants = (xml: Xml | undefined, name: string): Xml[] =>
  xml?.children.flatMap((each) => (each.name === name ? [each] : descendants(each, name))) ?? []

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true'

export const linkId = ({ attributes }: Xml): string | undefined =>
  Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1]

export const damaged = (): Unreadable => new Unreadable('It is damaged or incomplete. Open it, and save it again.')

/** A Word, Excel or PowerPoint file: a zip of XML parts that link to each other. */
export class OfficeFile {
  /** By their paths in lower case. */
  private readonly parts = new Map<string, Uint8Array>()
  readonly paths: string[] = []

  constructor(bytes: Uint8Array) {
    const isXml = (name: string) => /\.(?:xml|rels)$/i.test(name)
    let size = 0
    this.unzip(bytes, ({ name, originalSize }) => {
      this.paths.push(name)
      if (isXml(name)) size += originalSize
      return false
    })
    if (size > MAX_XML_MB * 1024 ** 2)
      throw new Unreadable(`Unpacked, it is larger than the limit of ${MAX_XML_MB} MB. Split it into smaller files.`)
    for (const [path, part] of Object.entries(this.unzip(bytes, ({ name }) => isXml(name))))
      this.parts.set(path.replaceAll('\\', '/').toLowerCase(), part)
  }

  private unzip(bytes: Uint8Array, filter: (entry: { name: string; originalSize: number }) => boolean) {
    try {
      return unzipSync(bytes, { filter })
    } catch {
      throw damaged()
    }
  }

  /** The path of the document, the workbook or the presentation. */
  get main(): string | undefined {
    return this.links('').find(({ type }) => type === 'officeDocument')?.path
  }

  links(from: string): { id?: string; type: string; path: string }[] {
    const folder = posix.dirname(from)
    const path = posix.join(folder, '_rels', `${posix.basename(from)}.rels`)
    if (!this.parts.has(path.toLowerCase())) return []
    return this.read(path).children.map(({ attributes: { Id, Type = '', Target = '' } }) => ({
      id: Id,
      type: posix.basename(Type),
      path: posix.resolve('/', folder, Target).slice(1),
    }))
  }

  /** The first part of this type that `from` links to. */
  linked(from: string, type: string): Xml | undefined {
    const path = this.links(from).find((link) => link.type === type)?.path
    return path && this.parts.has(path.toLowerCase()) ? this.read(path) : undefined
  }

  /** A part's root. An element that has a taker is handed to it and not kept, so that a large sheet fits in memory. */
  read(path: string, takers: ReadonlyMap<string, (xml: Xml) => void> = new Map()): Xml {
    const part = this.parts.get(path.toLowerCase())
    if (!part) throw damaged()
    const top: Xml = { name: '', attributes: {}, children: [], text: '' }
    const open = [top]
    const parser = new Parser(
      {
        onopentag(name, attributes) {
          open.push({ name: name.slice(name.indexOf(':') + 1), attributes, children: [], text: '' })
        },
        ontext(text) {
          ;(open.at(-1) as Xml).text += text
        },
        onclosetag() {
          const xml = open.pop() as Xml
          const take = takers.get(xml.name)
          if (take) take(xml)
          else open.at(-1)?.children.push(xml)
        },
      },
      { xmlMode: true },
    )
    parser.write(decodeBuffer(Buffer.from(part.buffer, part.byteOffset, part.length), { defaultEncoding: 'utf-8' }))
    const [root] = top.children
    if (!root) throw damaged()
    return root
  }
}
