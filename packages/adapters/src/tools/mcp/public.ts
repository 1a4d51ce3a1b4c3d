export * from './stdio-servers.ts'
