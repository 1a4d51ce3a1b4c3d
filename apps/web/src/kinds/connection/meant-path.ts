/** An argument as Express (`:id`), Flask (`<int:id>`) and Postman (`{{id}}`) write it. */
const FOREIGN_ARGUMENT = /(?<=^|[/=]):([a-z_]\w*)|<(?:\w+:)?([a-z_]\w*)>|\{\{\s*(\w+)\s*\}\}/gi

/** The path in Baton's notation, of one that was copied from an API's docs. */
export function meantPath(path: string, baseUrl = ''): string {
  const base = baseUrl.replace(/\/$/, '')
  const relative = base && path.startsWith(`${base}/`) ? path.slice(base.length) : path
  return relative.replace(FOREIGN_ARGUMENT, '{$1$2$3}')
}
