title: Airtable
description: Find, create and update records.
keywords: [table, database, spreadsheet, row]
docs: https://airtable.com/developers/web/api/introduction
asks:
  base: { label: Base ID, example: appAbc123, hint: The part of the base's link that starts with app. }
key:
  {
    label: Access Token,
    url: "https://airtable.com/create/tokens",
    hint: "Give it this base, and the scopes data.records:read and data.records:write.",
  }
connection:
  url: https://api.airtable.com/v0/${base}
  auth: { kind: bearer, token: { secret: AIRTABLE_TOKEN } }
tools:
  findAirtableRecords:
    title: Find records
    keywords: [search, list]
    description: Call this when you need records from an Airtable table. It returns up to 15, and an offset if there are more.
    path: /{table}?pageSize=15
    pathParameters: &inTable
      type: object
      properties:
        table: &table { type: string, description: The table's name. }
    pathStyles: { table: encoded }
    queryParameters:
      type: object
      properties:
        filterByFormula: { type: string, description: "A condition, such as {Email} = 'ada@example.com'" }
        offset: { type: string, description: "For more records, the offset of the last result." }
  createAirtableRecord:
    title: Create a record
    summary: "Create a record in the Airtable table {{ args.table }}"
    keywords: [save, log]
    with: [findAirtableRecords]
    description: Call this when something new should be saved as a row of a table.
    method: POST
    path: /{table}
    pathParameters: *inTable
    pathStyles: { table: encoded }
    body: &fields
      type: object
      properties:
        fields: { type: object, description: The values by their columns' exact names. }
      required: [fields]
    keep: [id]
  updateAirtableRecord:
    title: Update a record
    summary: "Update {{ args.record }} in the Airtable table {{ args.table }}"
    keywords: [change, edit]
    with: [findAirtableRecords]
    description: Call this when some values of an existing record have to change. The others stay.
    method: PATCH
    path: /{table}/{record}
    pathParameters:
      {
        type: object,
        properties: { table: *table, record: { type: string, description: "Its ID, which starts with rec." } },
      }
    pathStyles: { table: encoded }
    body: *fields
    keep: [id]
