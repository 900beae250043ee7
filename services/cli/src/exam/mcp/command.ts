import { routes } from '@invigil/client';
import type { Command } from 'commander';
import { connect } from '../../connect';

export function addMcpCommand(exam: Command): void {
  exam
    .command('mcp')
    .description("let an MCP client sit a stored candidate's runs, over standard input and output")
    .requiredOption('--candidate <name>', 'a stored candidate of the kind "mcp"')
    .action(async ({ candidate }: { candidate: string }) => {
      const invigil = connect();
      await invigil.call(routes.findWaitingExamRun, { query: { candidate } });
      // Loaded only here, since the SDK would slow the start of every command.
      const { serveExams } = await import('./server');
      serveExams(invigil, candidate);
    });
}
