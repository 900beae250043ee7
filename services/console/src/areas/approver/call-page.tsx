import { PageHeader, useParam } from '../../ui';
import { Desk } from './desk';

export default function CallPage() {
  const id = useParam('id');
  return (
    <>
      <PageHeader title="Tool call" back={{ to: '/approvals', label: 'Approvals' }} />
      {id && <Desk key={id} id={id} />}
    </>
  );
}
