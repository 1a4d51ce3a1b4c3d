import { Document, HeadingLevel, Packer, Paragraph } from 'docx'
import {
  beginText,
  endText,
  moveText,
  PDFDocument,
  PDFHexString,
  PDFName,
  PDFString,
  setFontAndSize,
  showText,
} from 'pdf-lib'

/** A PDF with this text on each page. */
export async function samplePdf(...pages: string[]): Promise<Buffer> {
  const pdf = await PDFDocument.create()
  for (const text of pages) pdf.addPage().drawText(text, { x: 40, y: 700, size: 10 })
  return Buffer.from(await pdf.save())
}

export function sampleDocx(heading: string, text: string): Promise<Buffer> {
  const children = [new Paragraph({ text: heading, heading: HeadingLevel.HEADING_1 }), new Paragraph(text)]
  return Packer.toBuffer(new Document({ sections: [{ children }] }))
}

/** A picture of one colour. Only one that can be decoded is sent to a model. */
export async function sampleImage(format: 'png' | 'jpeg' | 'webp' | 'gif' = 'png', colour = 'teal'): Promise<Buffer> {
  const { default: sharp } = await import('sharp')
  return sharp({ create: { width: 64, height: 48, channels: 3, background: colour } })
    .toFormat(format)
    .toBuffer()
}

/** A PDF that only names its Japanese font, so that its text cannot be read without character maps. */
export async function japanesePdf(text: string): Promise<Buffer> {
  const pdf = await PDFDocument.create()
  const name = 'HeiseiMin-W3'
  const glyphs = {
    Type: 'Font',
    Subtype: 'CIDFontType0',
    BaseFont: name,
    CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 },
    FontDescriptor: { Type: 'FontDescriptor', FontName: name, Flags: 6 },
  }
  const font = { Type: 'Font', Subtype: 'Type0', BaseFont: name, Encoding: 'UniJIS-UCS2-H', DescendantFonts: [glyphs] }
  const page = pdf.addPage()
  page.node.setFontDictionary(PDFName.of('F'), pdf.context.register(pdf.context.obj(font)))
  const codes = PDFHexString.of(Buffer.from(text, 'utf16le').swap16().toString('hex'))
  page.pushOperators(beginText(), setFontAndSize('F', 10), moveText(40, 700), showText(codes), endText())
  return Buffer.from(await pdf.save())
}
