export * from './listen.ts'
export * from './scripted-model-server.ts'
export * from './tool-bench.ts'
