format: 1
name: company-report
description: Takes a spreadsheet of companies, rates each one as a customer, and gives you a report to download.

agents:
  companyReport:
    kind: sequence
    description: Rates every company in the attached spreadsheet, and writes the report.
    stages:
      # rows() is the attached table, whatever its name. For one column, write {{ item.Company }}.
      - agent: analyst
        forEach: rows()
        task: "Rate this company: {{ item }}"
      - agent: reportWriter
        task: |
          The request: {{ input }}

          The companies, each with its rating: {{ table }}

  analyst:
    role: Analyst
    instructions: |
      We sell rainproof work clothing to firms whose staff work outdoors.
      Rate the one company that you are given as a customer for us. Use only what you are told about it.
    maxIterations: 3
    responseType:
      type: object
      properties:
        Fit: { type: string, enum: [high, medium, low] }
        Reason: { type: string, description: One sentence }
        Next step: { type: string, description: What our sales team should do first }
      required: [Fit, Reason, Next step]

  reportWriter:
    role: Report Writer
    icon: pen
    color: pink
    instructions: |
      The full report has been saved as company-report.xlsx, and the user has it. Do not repeat it.
      Say in a few sentences what stands out, and name the three best companies to call first.
      A company with an error was not rated. Name each of those.
    # No model retypes the rows: the file is written from the ratings themselves.
    before:
      - tool: saveReport
    tools:
      saveReport:
        kind: function
        function: createFile
        hidden: true
        inputs:
          name: '"company-report.xlsx"'
          content: table

triggers:
  agentChat:
    kind: chat
    agent: companyReport
    allowAttachments: true
    welcome: Attach a spreadsheet with one company in each row, and I will rate them all.

# Room for a list of 1,000 companies.
limits:
  modelCalls: 3500
  seconds: 3600

tests:
  ratesThirtyCompanies:
    agent: companyReport
    turns:
      - message: Rate these 30 companies, and tell me which to call first.
        # The companies are made up.
        attachments:
          companies.csv: { sha256: 8ba7c49f27cf46376cd2fb477d42db1c738cf44dbcaf849e8371e229c28e93be }
        expect:
          calls: [saveReport]
          files: [company-report.xlsx]
          judge: It names three companies to call first, and their staff work outdoors.
