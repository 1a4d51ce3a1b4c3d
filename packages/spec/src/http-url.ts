export const isHttpUrl = (url: URL | null | undefined): url is URL => /^https?:$/.test(url?.protocol ?? '')
