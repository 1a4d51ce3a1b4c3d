export { mergeDocuments } from './merge-documents.ts'
export { rebase, rebaseLeftovers } from './rebase.ts'
