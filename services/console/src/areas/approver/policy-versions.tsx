import { routes } from '@invigil/contracts';
import { Card, NavLink, Text, Title } from '@mantine/core';
import { useList } from '../../api';
import { Loaded, RelativeTime, ShowMore, useFilter, VisibleText } from '../../ui';
import { changesBetween } from './policy-changes';
import { nameOf } from './wording';

export function PolicyVersions({ opened }: { opened: number }) {
  const [, setVersion] = useFilter('version');
  const list = useList(routes.listGatePolicies, { query: { limit: 8 } });
  return (
    <Card>
      <Title order={2} mb="xs">
        Versions
      </Title>
      <Loaded query={list}>
        {(versions) =>
          versions.map((saved, at) => {
            const earlier = versions[at + 1];
            const changes = earlier ? changesBetween(earlier, saved).join(', ') : '';
            const author = saved.savedBy ? nameOf({ name: saved.savedByName }) : 'The empty policy';
            return (
              <NavLink
                key={saved.version}
                component="button"
                active={saved.version === opened}
                onClick={() => setVersion(at === 0 ? null : String(saved.version))}
                label={
                  <>
                    Version {saved.version}
                    {at === 0 && ', in force'} · <RelativeTime at={saved.savedAt} />
                    <Text size="xs" lineClamp={2}>
                      <VisibleText>{`${author} ${changes}`}</VisibleText>
                    </Text>
                  </>
                }
              />
            );
          })
        }
      </Loaded>
      <ShowMore list={list} />
    </Card>
  );
}
