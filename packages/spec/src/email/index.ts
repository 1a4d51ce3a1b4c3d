export * from './check-mail-account.ts'
export * from './mail-account.ts'
export * from './mailbox.ts'
