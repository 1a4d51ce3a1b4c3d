export * from './listen.ts'
export * from './proxy-server.ts'
export * from './scripted-model-server.ts'
export * from './tool-bench.ts'
