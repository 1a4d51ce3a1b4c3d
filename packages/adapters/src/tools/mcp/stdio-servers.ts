export type StdioServers = () => Promise<Record<string, unknown>>

export const stdioServersFrom =
  (_env: NodeJS.ProcessEnv): StdioServers =>
  async () => ({})
