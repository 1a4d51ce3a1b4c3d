/** Where OAuth tokens are kept. */
export interface TokenStore {
  read(key: string): Promise<string | undefined>
}
