import { Document, HeadingLevel, Packer, Paragraph } from 'docx'
import { PDFDocument } from 'pdf-lib'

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
