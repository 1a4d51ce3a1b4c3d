CREATE TABLE "TriggerState" (
    "projectId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "leasedUntil" TIMESTAMPTZ(3) NOT NULL,
    "healthJson" TEXT,
    "cursor" TEXT,
    "refusalJson" TEXT,

    CONSTRAINT "TriggerState_pkey" PRIMARY KEY ("projectId", "source"),
    CONSTRAINT "TriggerState_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE TABLE "TriggerFault" (
    "id" BIGSERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "reasonJson" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TriggerFault_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "TriggerFault_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "TriggerFault_projectId_source_key_key" ON "TriggerFault"("projectId", "source", "key");

CREATE TABLE "Reply" (
    "id" BIGSERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "chat" TEXT NOT NULL,
    "toJson" TEXT NOT NULL,
    "snapshotHash" TEXT NOT NULL,
    "runId" TEXT,
    "noticed" BOOLEAN NOT NULL DEFAULT false,
    "partsJson" TEXT,
    "dueAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "errorJson" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Reply_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Reply_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Reply_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE UNIQUE INDEX "Reply_projectId_source_key_key" ON "Reply"("projectId", "source", "key");
CREATE INDEX "Reply_dueAt_idx" ON "Reply"("dueAt");
CREATE INDEX "Reply_runId_idx" ON "Reply"("runId");
