import { TestWorkflowEnvironment } from '@temporalio/testing';

// The SDK downloads the CLI only in order to start it. That claims its runtime, hence a process apart.
const [version, downloadDir] = process.argv.slice(2);

void TestWorkflowEnvironment.createLocal({
  server: { executable: { type: 'cached-download', version, downloadDir } },
}).then((environment) => environment.teardown());
