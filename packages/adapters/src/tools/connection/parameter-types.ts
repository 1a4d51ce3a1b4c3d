import type pg from 'pg'

/** The ids of the types that the database expects for a statement's parameters. The statement does not run. */
export function parameterTypes(client: pg.Client, text: string): Promise<number[]> {
  return new Promise((resolve, reject) => {
    let types: number[] = []
    const description = {
      submit(connection: pg.Connection) {
        connection.once('parameterDescription', ({ dataTypeIDs }) => (types = dataTypeIDs))
        connection.parse({ name: '', text, types: [] }, true)
        connection.describe({ type: 'S' }, true)
        connection.sync()
      },
      handleRowDescription() {},
      handleError: reject,
      handleReadyForQuery: () => resolve(types),
    }
    client.query(description)
  })
}
