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
