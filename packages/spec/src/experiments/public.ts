export * from './compare-scores.ts'
export * from './effort.ts'
export * from './kept-steps.ts'
export * from './statistics.ts'
