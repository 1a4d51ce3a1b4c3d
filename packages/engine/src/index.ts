export * from './model-error.ts'
export type * from './ports.ts'
