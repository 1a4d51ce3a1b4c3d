export * from '../../models/embed-texts.ts'
export type * from './knowledge-index.ts'
