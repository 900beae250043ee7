import { Outlet } from '@tanstack/react-router';
import { MeContext, useSession } from '../api/session';
import { Failure, Loading } from '../ui/states';
import { Doorway } from './doorway';
import { Frame } from './frame';
import { SignIn } from './sign-in';

/** Sign-in takes the place of the page and leaves its address alone, so the person comes back to it. */
export function SignedIn() {
  const { data: me, error, refetch } = useSession();
  if (me === undefined) {
    return error ? (
      <Doorway>
        <Failure error={error} retry={refetch} />
      </Doorway>
    ) : (
      <Loading />
    );
  }
  if (me === null)
    return (
      <Doorway>
        <SignIn />
      </Doorway>
    );
  return (
    <MeContext key={me.id} value={me}>
      <Frame>
        <Outlet />
      </Frame>
    </MeContext>
  );
}
