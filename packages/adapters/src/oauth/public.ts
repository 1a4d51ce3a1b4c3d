export type * from './token-store.ts'
