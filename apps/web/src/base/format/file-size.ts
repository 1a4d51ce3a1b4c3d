/** "12 KB", "1.5 MB". */
export const formatFileSize = (bytes: number): string =>
  bytes < 1024 ** 2 ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / 1024 ** 2).toFixed(1))} MB`
