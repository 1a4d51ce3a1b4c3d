CREATE TABLE "TestSuite" (
    "id" SERIAL NOT NULL,
    "projectId" TEXT NOT NULL,
    "snapshotHash" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "repeat" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "aliveAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "TestSuite_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "TestSuite_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "TestSuite_projectId_id_idx" ON "TestSuite"("projectId", "id");
CREATE INDEX "TestSuite_status_idx" ON "TestSuite"("status");

CREATE TABLE "TestAttempt" (
    "suiteId" INTEGER NOT NULL,
    "test" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "outcome" TEXT NOT NULL DEFAULT 'pending',
    "simulated" BOOLEAN NOT NULL DEFAULT false,
    "resultJson" TEXT,
    CONSTRAINT "TestAttempt_pkey" PRIMARY KEY ("suiteId", "test", "number"),
    CONSTRAINT "TestAttempt_suiteId_fkey" FOREIGN KEY ("suiteId") REFERENCES "TestSuite"("id") ON DELETE CASCADE ON UPDATE CASCADE
);
