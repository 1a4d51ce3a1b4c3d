import type { JsonSchema } from '../../types/json-schema.ts'

const oneText = (name: string, description: string, required = [name]): JsonSchema => ({
  type: 'object',
  properties: { [name]: { type: 'string', description } },
  required,
})

/** The functions that every project has. One of its own with the same name hides the built-in. */
export const BUILT_INS = {
  dateTime: {
    description: 'Call this when you need the current date, time or weekday.',
    parameters: oneText('timeZone', 'An IANA time zone, such as Europe/Berlin. The default is UTC.', []),
  },
  calculate: {
    description: 'Call this for arithmetic, instead of working it out yourself.',
    parameters: oneText(
      'expression',
      'Numbers with + - * / % ^, brackets, pi, and abs, ceil, exp, floor, log, log10, max, min, round and sqrt. For example: round(19.99 * 3 * 1.2, 2)',
    ),
  },
  readWebPage: {
    description: 'Call this to read the text of a public web page whose address you know.',
    parameters: oneText('url', 'The address of the page, starting with https:// or http://.'),
  },
  createFile: {
    description:
      'Call this to make a document or a spreadsheet. The user gets it to download, so do not repeat its content.',
    parameters: {
      type: 'object',
      properties: {
        name: {
          type: 'string',
          description: 'Its ending picks the format: .docx (Word), .xlsx (Excel), .csv, .md, .txt or .json.',
          examples: ['report.docx'],
        },
        content: {
          description: 'For a document, Markdown. For a spreadsheet, CSV with a row of headings, or a list of records.',
          anyOf: [{ type: 'string' }, { type: 'array' }],
        },
      },
      required: ['name', 'content'],
    } as JsonSchema,
  },
}

export type BuiltInName = keyof typeof BUILT_INS
