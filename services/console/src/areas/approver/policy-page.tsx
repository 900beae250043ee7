import { routes } from '@invigil/contracts';
import { useCounter } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { useRoute } from '../../api';
import { Loaded, PageHeader, useFilter } from '../../ui';
import { PolicyEditor } from './policy-editor';

export default function PolicyPage() {
  const [version] = useFilter('version');
  const navigate = useNavigate();
  const [edition, editions] = useCounter();
  const latest = useRoute(routes.getGatePolicy, {}, { every: 10_000 });
  const earlier = useRoute(
    routes.getGatePolicy,
    { query: { version: Number(version) } },
    { enabled: version !== undefined },
  );
  const startAgain = () => {
    editions.increment();
    void navigate({ to: '/gate/policy', ignoreBlocker: true, resetScroll: false });
  };
  return (
    <>
      <PageHeader
        title="Policy"
        description="Which calls are allowed, denied or put to a person before any model is asked."
      />
      <Loaded query={latest}>
        {(inForce) => (
          <Loaded query={version ? earlier : { ...latest, error: null }}>
            {(opened) => (
              <PolicyEditor
                key={`${edition} ${version ?? ''}`}
                opened={opened}
                inForce={inForce}
                refresh={latest.refetch}
                onDone={startAgain}
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}
