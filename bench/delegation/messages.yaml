# Written and labelled by a model. Each message has the specialists that should be called, and no others.
# Tune prompts on tuning.yaml, never on these.
support-desk/supportOrchestrator:
  The jacket from order 55102 has a torn sleeve. Can I send it back?: [returnsPolicyAgentTool]
  Are gift cards refundable? Mine is from order 77310.: [returnsPolicyAgentTool]
  I'd like to swap the gloves in order 41966 for a larger pair.: [returnsPolicyAgentTool]
  Order 90125 came six weeks ago and I never opened it. Is it too late for my money back?: [returnsPolicyAgentTool]
  What do you charge for next-day delivery?: [shippingInfoAgentTool]
  If I order at noon today, when does it leave your warehouse?: [shippingInfoAgentTool]
  My basket comes to $62. Do I pay postage?: [shippingInfoAgentTool]
  Wie lange dauert der Standardversand?: [shippingInfoAgentTool]
  The lamp in order 38441 arrived broken. May I return it, and when would a new one get here?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  "Two things: what does express cost, and can clearance shoes from order 12288 go back?":
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  Order 60473 is the wrong size. I need an exchange, and I need to know whether it can be here within a week.:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  Can I return the tent from order 29517? Also, is delivery free on my next order of $80?:
    [returnsPolicyAgentTool, shippingInfoAgentTool]
  Good morning!: []
  Thanks, that is all I needed.: []
engineering/cto:
  Write a Python script that renames every JPEG in a folder by its date.: [engineeringLeadTool]
  "This query takes 40 seconds: SELECT * FROM invoices WHERE date_part('year', issued_at) = 2025. Get it fixed.":
    [engineeringLeadTool]
  "Please have this reviewed: def total(xs): return sum([x for x in xs if x != None])": [engineeringLeadTool]
  Should we hire a second team lead this year or next?: []
  Is it wiser for a company of our size to build or to buy its billing system?: []
engineering/engineeringLead:
  Design an index for looking up customers by postcode and surname.: [sqlExpertTool]
  Write a query that lists the ten products with the most refunds last month.: [sqlExpertTool]
  Write a Python function that checks whether an IBAN is valid.: [pythonExpertTool]
  "Review this Python for bugs: def add(item, items=[]): items.append(item); return items": [pythonExpertTool]
  We need a SQL query for daily sign-ups, and a Python script that plots its result.: [sqlExpertTool, pythonExpertTool]
  Write the schema for a table of sensor readings, and a Python loader that fills it from a CSV file.:
    [sqlExpertTool, pythonExpertTool]
researcher/researchLead:
  Compare the battery life of the three best-selling e-readers.: [researcherTool]
  Find out which countries make electronic invoices compulsory.: [researcherTool]
  What are the main findings on four-day working weeks?: [researcherTool]
billing/router:
  I was billed twice in May. My ID is CUST-311.: [toGeneralSupport]
  Where can I change the email address on my account?: [toGeneralSupport]
