title: Google Sheets
description: Read cells, and add rows.
keywords: [spreadsheet, table]
docs: https://developers.google.com/workspace/sheets/api/reference/rest
asks:
  clientId: { label: Client ID }
key:
  label: Client Secret
  url: https://console.cloud.google.com/apis/credentials
  hint: Enable the Google Sheets API, and create an OAuth client for a web application, with the redirect URL below.
connection:
  url: https://sheets.googleapis.com/v4
  auth:
    kind: oauth
    oauth:
      grant: authorizationCode
      authorizeUrl: https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent
      tokenUrl: https://oauth2.googleapis.com/token
      clientId: ${clientId}
      clientSecret: { secret: GOOGLE_CLIENT_SECRET }
      scopes: ["https://www.googleapis.com/auth/spreadsheets"]
tools:
  readSheet:
    title: Read rows
    keywords: [find, cells]
    description: Call this when you need values from a Google spreadsheet. Ask for at most 100 rows at a time.
    path: /spreadsheets/{spreadsheetId}/values/{range}
    pathParameters:
      type: object
      properties:
        spreadsheetId: &id { type: string, description: The part of its link that follows /d/. }
        range:
          { type: string, pattern: "^.*[A-Z][0-9]+$", description: "Cells with a last row, such as Sheet1!A1:F100" }
    pathStyles: { range: encoded }
  addSheetRows:
    title: Add a row
    summary: "Add rows to {{ args.range }} in Google Sheets"
    keywords: [append, write, log, save]
    description: Call this when something should be recorded as new rows at the end of a sheet.
    method: POST
    # RAW stores text that starts with = as text, and never as a formula.
    path: /spreadsheets/{spreadsheetId}/values/{range}:append?valueInputOption=RAW&insertDataOption=INSERT_ROWS
    pathParameters:
      type: object
      properties:
        spreadsheetId: *id
        range: { type: string, description: "The sheet's name, such as Sheet1." }
    pathStyles: { range: encoded }
    body:
      type: object
      properties:
        values:
          type: array
          description: The rows, each a list of cells in the order of the columns.
          items: { type: array, items: { anyOf: [{ type: string }, { type: number }] } }
      required: [values]
    keep: [updates.updatedRange, updates.updatedRows]
