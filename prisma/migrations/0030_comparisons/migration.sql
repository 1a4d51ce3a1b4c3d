CREATE TABLE "Comparison" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "setupJson" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Comparison_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Comparison_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Comparison_projectId_id_idx" ON "Comparison"("projectId", "id");

CREATE TABLE "ComparisonCase" (
    "comparisonId" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "titleJson" TEXT NOT NULL,
    "runId" TEXT,
    "summaryJson" TEXT,
    "resultJson" TEXT,
    CONSTRAINT "ComparisonCase_pkey" PRIMARY KEY ("comparisonId", "name", "number"),
    CONSTRAINT "ComparisonCase_comparisonId_fkey" FOREIGN KEY ("comparisonId") REFERENCES "Comparison"("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ComparisonCase_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "ComparisonCase_runId_idx" ON "ComparisonCase"("runId");

ALTER TABLE "TestAttempt" ADD COLUMN "recordingJson" TEXT;
