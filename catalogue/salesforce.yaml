title: Salesforce
description: Query records, and create cases and leads.
keywords: [crm, sales]
docs: https://developer.salesforce.com/docs/atlas.en-us.api_rest.meta/api_rest/
asks:
  site: { label: My Domain, type: site, suffix: .my.salesforce.com }
  clientId: { label: Consumer Key }
key:
  label: Consumer Secret
  url: https://help.salesforce.com/apex/HTViewHelpDoc?id=xcloud.configure_client_credentials_flow_for_external_client_apps.htm
  hint: Create an external client app with the scope api, the client credentials flow, and a user to run as.
connection:
  url: https://${site}/services/data/v66.0
  auth:
    kind: oauth
    oauth:
      grant: clientCredentials
      tokenUrl: https://${site}/services/oauth2/token
      clientId: ${clientId}
      clientSecret: { secret: SALESFORCE_CLIENT_SECRET }
tools:
  querySalesforce:
    title: Find records
    keywords: [search, query, soql, customer, contact, account, opportunity]
    description: Call this when you need accounts, contacts, cases or other records from Salesforce. It returns up to 20.
    path: /query?q={soql}%20LIMIT%2020
    pathParameters:
      type: object
      properties:
        soql:
          {
            type: string,
            description: "A SOQL query with no LIMIT. Example: SELECT Id, Name FROM Contact WHERE Email = 'ada@example.com'",
          }
    keep: [totalSize, records]
  createSalesforceCase:
    title: Create a case
    summary: "Create a Salesforce case: {{ args.body.Subject }}"
    keywords: [ticket, open, support, escalate]
    description: Call this when support has to take a new problem over as a case.
    method: POST
    path: /sobjects/Case
    body:
      type: object
      properties:
        Subject: { type: string }
        Description: { type: string }
        SuppliedEmail: { type: string, description: The customer's address. }
      required: [Subject, Description]
  createSalesforceLead:
    title: Create a lead
    summary: "Create the Salesforce lead {{ args.body.LastName }} of {{ args.body.Company }}"
    keywords: [contact, prospect]
    description: Call this when someone shows interest in buying, and should be saved as a lead.
    method: POST
    path: /sobjects/Lead
    body:
      type: object
      properties:
        FirstName: { type: string }
        LastName: { type: string }
        Company: { type: string }
        Email: { type: string }
        Description: { type: string, description: What they are interested in. }
      required: [LastName, Company]
