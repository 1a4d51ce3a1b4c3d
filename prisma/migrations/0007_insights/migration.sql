ALTER TABLE "Run" ADD COLUMN "tallied" BOOLEAN NOT NULL DEFAULT false;

-- Prisma's schema does not describe a partial index, and leaves it alone.
CREATE INDEX "Run_untallied_idx" ON "Run"("endedAt") WHERE NOT "tallied";

CREATE TABLE "RunTally" (
    "runId" TEXT NOT NULL,
    "searchText" TEXT NOT NULL,
    "exportAt" TIMESTAMPTZ(3),
    CONSTRAINT "RunTally_pkey" PRIMARY KEY ("runId"),
    CONSTRAINT "RunTally_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "RunTally_exportAt_idx" ON "RunTally"("exportAt");

CREATE TABLE "AgentTally" (
    "runId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "agentId" TEXT NOT NULL,
    "status" TEXT,
    "workMs" DOUBLE PRECISION,
    "callerId" TEXT,
    "link" TEXT,
    "modelJson" TEXT,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    CONSTRAINT "AgentTally_pkey" PRIMARY KEY ("runId", "number"),
    CONSTRAINT "AgentTally_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);

CREATE INDEX "AgentTally_agentId_idx" ON "AgentTally"("agentId");
