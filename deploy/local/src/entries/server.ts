import { ContentModule } from '@invigil/content';
import { type ProcessName, serviceName } from '@invigil/contracts';
import { gateway } from '@invigil/gateway';
import { IdentityModule } from '@invigil/identity';
import { JudgingModule } from '@invigil/judging';
import { NotifyModule } from '@invigil/notify';
import { type RunningProcess, type Settings, SettingsError, startProcess } from '@invigil/platform';
import { RiskModule } from '@invigil/risk';
import { ScoringModule } from '@invigil/scoring';
import { packageFile } from '../package-files';

export { resetAdminPassword } from '@invigil/identity';
export { ConfiguredModel } from '@invigil/judging';
export { Settings, SettingsError } from '@invigil/platform';

/** The one place where services are put together. */
const modules = {
  identity: IdentityModule,
  content: ContentModule,
  scoring: ScoringModule,
  judging: JudgingModule,
  risk: RiskModule,
  notify: NotifyModule,
};

const workflowBundle = packageFile('dist/workflows.js');
const consoleFolder = packageFile('dist/console');

export function startAll(settings: Settings, port: number): Promise<RunningProcess> {
  const services = Object.values(modules);
  return startProcess({
    settings,
    port,
    workflowBundle,
    services,
    door: gateway([], consoleFolder),
  });
}

export function startOne(
  name: ProcessName,
  settings: Settings,
  port: number,
): Promise<RunningProcess> {
  const plan = { settings, port, workflowBundle };
  if (name === 'gateway') {
    return startProcess({
      ...plan,
      services: [],
      door: gateway(serviceName.options, consoleFolder),
    });
  }
  const kafkaBrokers = settings.values.INVIGIL_KAFKA_BROKERS;
  if (!kafkaBrokers) throw new SettingsError('INVIGIL_KAFKA_BROKERS must be set.');
  return startProcess({ ...plan, services: [modules[name]], kafkaBrokers });
}
