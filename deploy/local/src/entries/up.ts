import { switchToNewerNode } from '../host/newer-node';
import { exitWith } from '../with-services';

// An old Node stays for as long as the newer one runs, so it switches before it has loaded the commands.
switchToNewerNode().then(() => import('./server-commands'), exitWith);
