export { mergeDocuments } from './merge-documents.ts'
export { rebase, rebaseLeftover } from './rebase.ts'
