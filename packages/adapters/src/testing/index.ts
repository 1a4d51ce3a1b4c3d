export * from './listen.ts'
export * from './scripted-model-server.ts'
